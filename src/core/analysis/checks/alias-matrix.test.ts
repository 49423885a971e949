import { expect, test } from 'vitest';
import { path, receive } from '../../testing/index.ts';
import { aliasMatrixOf } from './alias-matrix.ts';
import { open, opening } from './testing/problems-of.ts';

test('An alias is missing only where some element cannot do without it', async () => {
  const own = { match: { key: 'K', aliases: { k: 'payload.own' } } };
  const project = await open({
    keys: { K: ['k'], L: ['l'] },
    messages: {
      Open: { aliases: { k: 'payload.id' } },
      Own: { aliases: {} },
      Mixed: { aliases: {} },
      Either: { aliases: { l: 'payload.l' } },
    },
    processes: {
      P: path(
        opening(),
        receive('a', 'Own', own),
        receive('b', 'Mixed', { match: 'K' }),
        receive('c', 'Mixed', own),
        receive('d', 'Either', { match: ['K', 'L'] }),
      ),
    },
  });
  expect(aliasMatrixOf(project).map(({ name, cells }) => [name, cells.get('k')])).toEqual([
    ['Open', { state: 'defined', text: 'payload.id' }],
    ['Own', { state: 'own' }],
    ['Mixed', { state: 'missing' }],
    ['Either', undefined],
  ]);
});
