import { describe, expect, test } from 'vitest';
import { path, receive, serviceTask, start } from '../../../testing/index.ts';
import { afterFix, ask, found, foundIn, opening, wait } from '../testing/problems-of.ts';

const withNext = (Next, spec) => ({ processes: { P: path(opening(), wait('wait', spec)) }, messages: { Next } });
const twoKeys = (Next) => ({
  keys: { A: ['a'], B: ['b'] },
  processes: {
    P: path(start('s', { message: 'Open', initiate: ['A', 'B'] }), receive('wait', 'Next', { match: ['A', 'B'] })),
  },
  messages: { Next },
});

describe('missing-alias', () => {
  const code = 'missing-alias';

  test('It is an error at the element, unless the element has its own alias', async () => {
    expect(await found(code, withNext({ aliases: {} }))).toEqual(['error wait']);
    expect(await found(code, withNext({ aliases: {} }, { match: { key: 'K', aliases: { k: 'payload.x' } } }))).toEqual(
      [],
    );
  });

  test('A service task inherits no alias', async () => {
    expect(await foundIn(code, serviceTask('call', { initiate: 'K' }))).toEqual(['error call']);
  });

  test('It is a note when the receiver can go by another key', async () => {
    expect(await found(code, twoKeys({ aliases: { a: 'payload.a' } }))).toEqual(['info wait']);
  });

  test.each([
    [{ samples: ['{ "order": { "k": 1 } }'] }, 'payload.order.k'],
    [{ format: 'xml', samples: ['<order><k>1</k></order>'] }, '/order/k'],
    [{}, 'payload.k'],
  ])('The fix takes the field from the sample, else from the other messages', async (message, alias) => {
    expect(await afterFix(code, withNext({ aliases: {}, ...message }))).toEqual([`Read k from ${alias}`]);
  });

  test('A data key needs a binding too', async () => {
    expect(await foundIn('missing-binding', receive('wait', 'Next', { data: 'K' }))).toEqual(['error wait']);
  });
});

describe('constant-alias', () => {
  const code = 'constant-alias';

  test.each(['"k"', '=1 + 2', 'order', { xpath: "'k'" }])('%j does not read the message of a receiver', async (k) => {
    expect(await found(code, withNext({ aliases: { k } }))).toEqual(['warning wait']);
  });

  test.each(['order', 'instance.id', 'string(now())'])(
    '%s is not constant for a sender, which sees its instance',
    async (k) => {
      expect(await found(code, { processes: { P: ask() }, messages: { Ask: { aliases: { k } } } })).toEqual([]);
    },
  );

  test('A constant part of a composite key is a note', async () => {
    const spec = { ...withNext({ aliases: { k: 'payload.k', shop: '"web"' } }), keys: { K: ['k', 'shop'] } };
    expect(await found(code, spec)).toEqual(['info wait']);
  });
});

describe('alias-fails-on-sample', () => {
  const code = 'alias-fails-on-sample';

  test.each([['{ "k": 1 }', '{ "k": "" }'], ['{ "k": [1, 2] }'], ['{ "k": ']])('It fails on %s', async (...samples) => {
    expect(await found(code, withNext({ samples }))).toEqual(['warning wait']);
  });

  test('The type of the property counts', async () => {
    const spec = { ...withNext({ samples: ['{ "k": "A-1" }'] }), properties: { k: 'int' } };
    expect(await found(code, spec)).toEqual(['warning wait']);
  });

  test('A sample says nothing about headers that it does not have', async () => {
    expect(await found(code, withNext({ aliases: { k: 'headers.id' }, samples: ['{}'] }))).toEqual([]);
  });

  test('A sample may carry only one of the keys of a receiver', async () => {
    expect(await found(code, twoKeys({ samples: ['{ "a": 1 }'] }))).toEqual(['info wait']);
    expect(await found(code, twoKeys({ samples: ['{}'] }))).toEqual(['warning wait', 'warning wait']);
  });

  test('The fix corrects the spelling of the field', async () => {
    expect(await afterFix(code, withNext({ samples: ['{ "K": 1 }'] }))).toEqual(['Read k from payload.K']);
  });
});
