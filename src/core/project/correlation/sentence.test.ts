import { expect, test } from 'vitest';
import { node, path, receive, send, serviceTask, start, subprocess } from '../../testing/index.ts';
import { sentenceOf } from './sentence.ts';
import { draftOf } from './testing/drafts.ts';

const keys = { Order: ['orderId'], Pair: ['orderId', 'line'] };
const messages = { Mail: { format: 'email' } };

test.each([
  [
    start('x', { message: 'Order', initiate: 'Order' }),
    'Starts an instance of P on Order and sets the key [Order] from its orderId.',
  ],
  [
    receive('x', 'Invoice', { match: 'Pair' }),
    'Waits for Invoice whose orderId and line equal this instance’s key [Pair].',
  ],
  [
    receive('x', 'Invoice', { match: 'Order', initiate: 'Pair' }),
    'Waits for Invoice whose orderId equals this instance’s key [Order], and sets the key [Pair] from its orderId and line.',
  ],
  [
    receive('x', 'Invoice', { match: ['Order', 'Pair'] }),
    'Waits for Invoice whose orderId equals this instance’s key [Order] or whose orderId and line equal this instance’s key [Pair] (all keys that it carries must agree).',
  ],
  [
    receive('x', 'Invoice', { join: 'Order' }),
    'Waits for Invoice and sets the key [Order] from its orderId (or matches the key, once it is set).',
  ],
  [
    receive('x', 'Invoice'),
    'Waits for Invoice without a key, so only a correlation ID or a conversation tells instances apart.',
  ],
  [
    node('intermediateCatchEvent', 'x', { signal: 'Recall' }),
    'Waits for Recall without a key, so every waiting instance takes it.',
  ],
  [
    send('x', 'Invoice', { match: 'Order' }),
    'Sends Invoice and checks that its orderId equals this instance’s key [Order].',
  ],
  [
    receive('x', 'Mail', { match: 'Order' }),
    'Waits for Mail whose orderId equals this instance’s key [Order], or whose subject has this instance’s correlation ID.',
  ],
  [serviceTask('x', { initiate: 'Order' }), 'Calls the service and sets the key [Order] from the request’s orderId.'],
  [
    subprocess('Quote', {}, path(start('in'), send('x', 'Ask', { initiate: 'Order' }))),
    'Sends Ask and sets the key [Order] for this run of Quote from its orderId.',
  ],
])('the sentence says what the element does (%#)', async (element, expected) => {
  const { catalogue, placed } = await draftOf({ keys, messages, processes: { P: [element] } }, 'x');
  const parts = sentenceOf(catalogue, placed).map((part) =>
    typeof part === 'string' ? part : (part.name ?? `[${part.use.key}]`),
  );
  expect(parts.join('')).toBe(expected);
});
