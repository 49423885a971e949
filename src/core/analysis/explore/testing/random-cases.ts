// Small random projects with a scenario, made so that keys collide, replies race and timers compete.
import * as fc from 'fast-check';
import { RULE_SETS } from '../../../engine/routing/rule-sets.ts';
import {
  boundary,
  catchEvent,
  type Content,
  end,
  eventGateway,
  parallel,
  path,
  type ProjectSpec,
  receive,
  send,
  start,
  task,
  userTask,
} from '../../../testing/index.ts';

export interface RandomCase {
  spec: ProjectSpec;
  scenario: string;
}

const keyed = { match: 'K' };

/** Each leads from the element `<id>` to the element `<id>Done`. */
const PIECES: Record<string, (id: string) => Content> = {
  task: (id) => path(task(id), task(`${id}Done`)),
  person: (id) => path(userTask(id), task(`${id}Done`)),
  wait: (id) => path(receive(id, 'A', keyed), task(`${id}Done`)),
  waitByTwoKeys: (id) => path(receive(id, 'B', { match: ['K', 'Customer'] }), task(`${id}Done`)),
  waitByCustomer: (id) => path(receive(id, 'A', { match: 'Customer' }), task(`${id}Done`)),
  waitForAny: (id) => path(receive(id, 'B'), task(`${id}Done`)),
  join: (id) => path(receive(id, 'Open', { join: 'K' }), task(`${id}Done`)),
  ask: (id) => path(send(id, 'Ask', keyed), receive(`${id}Done`, 'Answer', keyed)),
  askByConversation: (id) => path(send(id, 'Ask'), receive(`${id}Done`, 'Answer')),
  timeout: (id) => [
    path(receive(id, 'A', keyed), task(`${id}Done`)),
    path(boundary(`${id}Late`, id, { timer: 'PT1H' }), end(`${id}GaveUp`)),
  ],
  either: (id) => [
    path(eventGateway(id), catchEvent(`${id}A`, { message: 'A', ...keyed }), task(`${id}Done`)),
    path(id, catchEvent(`${id}B`, { message: 'B', ...keyed }), `${id}Done`),
  ],
  both: (id) => [
    path(parallel(id), receive(`${id}A`, 'A', keyed), parallel(`${id}Done`)),
    path(id, receive(`${id}B`, 'B', keyed), `${id}Done`),
  ],
};

const key = fc.constantFrom('a', 'a', 'b');
const step = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom('A', 'B', 'Open'), key, fc.boolean()) },
  fc.constant('{ advance: PT1H }'),
  fc.constant('{ complete: e0, instance: P#1, optional: true }'),
);

export const randomCases: fc.Arbitrary<RandomCase> = fc
  .record({
    pieces: fc.array(fc.constantFrom(...Object.keys(PIECES)), { minLength: 1, maxLength: 2 }),
    keys: fc.constantFrom({ initiate: ['K', 'Customer'] }, { join: 'K', initiate: 'Customer' }),
    rules: fc.constantFrom(...RULE_SETS.map(({ id }) => id)),
    steps: fc.array(step, { minLength: 1, maxLength: 3, size: 'max' }),
  })
  .map(({ pieces, keys, rules, steps }) => {
    const P = [
      start('open', { message: 'Open', ...keys }),
      pieces.map((piece, at) => [PIECES[piece]!(`e${at}`), path(at ? `e${at - 1}Done` : 'open', `e${at}`)]),
    ];
    const Q = path(start('asked', { message: 'Ask' }), end('answer', { message: 'Answer' }));
    const lines = steps.map((one) => {
      if (typeof one === 'string') return one;
      const [name, value, isLater] = one;
      return `{ send: ${name}, payload: { k: ${value}, c: acme }${isLater ? ', after: [first]' : ''} }`;
    });
    const aliases = { k: 'payload.k', c: 'payload.c' };
    return {
      spec: { keys: { K: ['k'], Customer: ['c'] }, messages: { A: { aliases }, B: { aliases } }, processes: { P, Q } },
      scenario: `rules: ${rules}\nsteps: [{ send: Open, id: first, payload: { k: a, c: acme } }, ${lines.join(', ')}]`,
    };
  });
