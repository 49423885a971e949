import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../input-error.ts';
import { DELIVERIES } from '../../project/catalogue.ts';
import * as bpmn from '../../testing/index.ts';
import { execute } from '../commands/execute.ts';
import { step } from '../execution/agenda.ts';
import { reportOf } from '../report.ts';
import { MESSAGE_STATES } from '../routing/message.ts';
import { RULE_SETS } from '../routing/rule-sets.ts';
import { itemsOf } from '../state/few.ts';
import { apply, createRun } from '../simulation.ts';
import { explainMessage } from './explain-message.ts';
import { previewOf } from './preview.ts';
import { plain } from './sentence.ts';
import { runOf } from './testing/runs.ts';

const { boundary, catchEvent, end, eventGateway, eventSubprocess, path, receive, send, start, subprocess, userTask } =
  bpmn;

/** Every kind of receiver, mode and rivalry, on few names, so that random messages meet them. */
const processes = {
  Sales: [
    path(
      start('order', { message: 'A', initiate: ['PO', 'Ref'] }),
      userTask('confirm'),
      receive('invoice', 'B', { match: ['PO', 'Ref'] }),
      send('notify', 'C', { payload: '{po: po}' }),
      eventGateway('race'),
      catchEvent('paid', { message: 'C', match: 'PO' }),
      end('done'),
    ),
    path('race', catchEvent('recalled', { signal: 'S', match: 'PO' })),
    path(boundary('cancel', 'invoice', { message: 'B', match: 'PO' })),
    path(boundary('late', 'confirm', { timer: 'PT10M' })),
    eventSubprocess('aside', start('note', { message: 'D', match: 'Ref', interrupting: false })),
  ],
  Stock: [
    path(
      start('first', { message: 'C', join: 'PO' }),
      subprocess('pack', {}, path(start('begin'), receive('any', 'D'))),
    ),
    path(
      start('second', { message: 'D', join: 'PO' }),
      receive('counted', 'B', { data: { key: 'Ref', bindings: { ref: 'ref' } } }),
    ),
    boundary('stop', 'pack', { message: 'D' }),
    eventSubprocess('abort', start('aborted', { signal: 'S', match: 'PO' })),
  ],
  Audit: path(start('alerted', { signal: 'S' }), receive('audit', 'A', { initiate: 'PO' })),
};

const projects = await Promise.all(
  DELIVERIES.map(async (delivery) => {
    const messages = { A: { delivery }, B: { delivery }, C: { ttl: 'PT5M' }, D: { delivery }, Unheard: {} };
    return (await runOf({ keys: { PO: ['po'], Ref: ['ref'] }, properties: { ref: 'int' }, messages, processes }))
      .project;
  }),
);

const sometimes = (...values) => fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, fc.constantFrom(...values));
const payload = fc.record({
  po: fc.constantFrom('a', 'a', 'b', 'b', 'A', null),
  ref: fc.constantFrom(1, 1, '01', 2, 2, null, 'x'),
});
const commands = fc.oneof(
  {
    weight: 10,
    arbitrary: fc.record({
      kind: fc.constant('message'),
      name: fc.constantFrom(...'AABBCCDD'.split(''), 'Unheard'),
      payload,
      id: sometimes('m1', 'm2'),
      ttl: sometimes('PT0S', 'PT1M'),
      to: sometimes('Sales#1', 'Stock#1'),
    }),
  },
  fc.record({ kind: fc.constant('signal'), name: fc.constant('S'), payload }),
  fc.record({ kind: fc.constant('advance'), duration: fc.constantFrom('PT1M', 'PT6M') }),
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constant('complete'),
      element: fc.constant('confirm'),
      instance: fc.constantFrom('Sales#1', 'Sales#2'),
    }),
  },
);

function refusalOf(action) {
  try {
    return { done: action() };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

/** Each copy as its first routing leaves it. */
function sendAndWatch(run, command) {
  const sent = run.messages.length;
  execute(run, command);
  const routed = run.messages.slice(sent).map((message) => {
    while (message.state === 'pending') step(run);
    const to = Array.from(itemsOf(message.receivers), ({ instance, port }) => `${instance.name}/${port.node.id}`);
    return { state: message.state, reason: message.outcome.reason, to };
  });
  while (step(run));
  return routed;
}

test('the preview always equals what sending then does, and asking changes nothing', async () => {
  const seen = new Set();
  const property = fc.property(
    fc.constantFrom(...projects),
    fc.constantFrom(...RULE_SETS.map(({ id }) => id)),
    fc.array(commands, { minLength: 10, maxLength: 30, size: 'max' }),
    (project, rules, list) => {
      const [run, unasked] = [createRun(project, { rules }), createRun(project, { rules })];
      for (const command of list) {
        refusalOf(() => apply(unasked, command));
        if (!command.name) {
          refusalOf(() => apply(run, command));
          continue;
        }
        const foreseen = refusalOf(() =>
          previewOf(run, command).forecasts.map(({ state, reason, to }) => ({ state, reason, to })),
        );
        expect(foreseen).toEqual(refusalOf(() => sendAndWatch(run, command)));
        for (const { state, reason } of foreseen.done ?? []) seen.add(state).add(reason);
      }
      for (const message of run.messages) structuredClone(explainMessage(run, message));
      const outcomes = (one) =>
        reportOf(one, { ended: true }).messages.map(({ state, reason, to }) => [state, reason, to]);
      expect(outcomes(run)).toEqual(outcomes(unasked));
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 150 });
  const reasons = [
    'keys-disagree',
    'not-waiting-yet',
    'owner-ended',
    'no-match',
    'missing-value',
    'wrong-type',
    'no-receiver',
  ];
  expect([...MESSAGE_STATES, ...reasons].filter((one) => !seen.has(one))).toEqual(['sent', 'pending']);
});

test('the preview says when the run may move on before the message is routed', async () => {
  const { run } = await runOf();
  const order = { kind: 'message', name: 'Order', payload: { po: 'A' } };
  expect(plain(previewOf(run, order).forecasts[0].headline)).toBe('Will start Sales at start');
  expect(previewOf(run, order).caveat).toBeUndefined();
  expect(previewOf(run, { ...order, delay: 'PT1M' }).caveat).toMatch(/if it arrived now/);
  execute(run, order);
  expect(previewOf(run, order).caveat).toMatch(/steps left/);
});

test('the preview warns of a value that is owned already, and of a violation', async () => {
  const Sales = path(
    start('start', { message: 'Order', initiate: 'PO' }),
    receive('wait', 'Invoice', { initiate: 'PO' }),
  );
  const { run, send } = await runOf({ processes: { Sales } });
  const cautions = (name, po) =>
    previewOf(run, { kind: 'message', name, payload: { po } }).forecasts[0].cautions.map(plain);
  send('Order', { po: 'A' });
  expect([cautions('Order', 'B'), cautions('Invoice', 'A')]).toEqual([[], []]);
  expect(cautions('Order', 'A')).toEqual(['Sales#1 owns PO = "A" already.']);
  expect(cautions('Invoice', 'B')).toEqual(['Sales#1 has set PO = "A", so this raises a correlation-violation.']);
});
