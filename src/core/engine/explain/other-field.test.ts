import { expect, test } from 'vitest';
import { missesOf, runOf } from './testing/runs.ts';

const reading = (po) => runOf({ messages: { Invoice: { aliases: { po } } } });

test('an alias that reads the wrong field is told where the expected value is', async () => {
  const { send, why } = await reading('payload.id');
  for (const po of ['A-1', 'A-2', '7']) send('Order', { po });
  send('Invoice', { id: 'INV-9', order: { number: 'A-2' } });
  expect(missesOf(why())).toEqual([
    'other-field | Sales#2 expects "A-2", which is at payload.order.number. The alias reads payload.id.',
  ]);
  send('Invoice', { id: 'INV-9', quantity: 7 });
  expect(missesOf(why())).toEqual([]);
});

test('after the alias is mended, an open wait is said to predate the edit, and not to be ahead', async () => {
  const { send, act, why } = await reading('payload.id');
  send('Order', { po: 'A-1' });
  send('Invoice', { id: 'INV-9', po: 'A-1' });
  act({ kind: 'update', project: (await reading('payload.po')).project });
  expect(missesOf(why())).toEqual([
    'earlier-model | Sales#1 began to wait at wait before the edit, and reads messages as it did then. Replay the run on the new model.',
  ]);
  expect(why().candidates.map(({ standing }) => standing)).toEqual(['waiting']);
});
