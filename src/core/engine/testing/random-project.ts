// Small models and runs with few names and values, so that messages often meet, collide and come early.
import * as fc from 'fast-check';
import * as bpmn from '../../testing/index.ts';
import type { Content, NodeSpec, ProjectSpec } from '../../testing/index.ts';
import type { Command } from '../commands/command.ts';

/** Draws itself after the node `from`, and names its own last node. */
type Block = (from: string, id: string) => { content: Content; last: string };

export const RANDOM_KEYS = { A: ['a'], B: ['b'], AB: ['a', 'b'] };

const awaited = fc.constantFrom('M', 'N');
const value = fc.constantFrom('1', '2');
const correlation = fc.constantFrom<NodeSpec>(
  {},
  { match: 'A' },
  { match: 'A' },
  { match: 'AB' },
  { match: ['A', 'B'] },
  { match: 'A', initiate: 'B' },
  { initiate: 'B' },
  { join: 'B' },
  { join: ['A', 'B'] },
  { data: { key: 'B', bindings: { b: 'b' } } },
);

const single =
  (make: (id: string) => bpmn.Element): Block =>
  (from, id) => ({ content: bpmn.path(from, make(id)), last: id });

function chain(blocks: Block[], from: string, id: string): ReturnType<Block> {
  let last = from;
  const content = blocks.map((block, at) => {
    const drawn = block(last, `${id}_${at}`);
    last = drawn.last;
    return drawn.content;
  });
  return { content, last };
}

function fork(split: typeof bpmn.parallel, join: typeof bpmn.parallel, branches: Block[]): Block {
  return (from, id) => {
    const drawn = branches.map((branch, at) => branch(id, `${id}_${at}`));
    const ends = drawn.map(({ content, last }) => [content, bpmn.flow(last, `${id}_join`)]);
    return { content: [bpmn.path(from, split(id)), join(`${id}_join`), ends], last: `${id}_join` };
  };
}

function nested(spec: NodeSpec, blocks: Block[]): Block {
  return single((id) => bpmn.subprocess(id, spec, bpmn.start(`${id}_start`), chain(blocks, `${id}_start`, id).content));
}

function guarded(block: Block, spec: NodeSpec): Block {
  return (from, id) => {
    const { content, last } = nested({}, [block])(from, id);
    return { content: [content, bpmn.path(bpmn.boundary(`${id}_on`, id, spec), bpmn.end(`${id}_off`))], last };
  };
}

const catching = fc.tuple(awaited, correlation).map(([message, keys]) => ({ message, ...keys }));
const aside = fc
  .tuple(catching, fc.constantFrom({}, { interrupting: false as const }))
  .map(([a, b]) => ({ ...a, ...b }));
const receiver = catching.map((spec) => single((id) => bpmn.catchEvent(id, spec)));
const timer = single((id) => bpmn.catchEvent(id, { timer: 'PT5M' }));

function blocksThatSend(...sent: string[]): fc.Arbitrary<Block[]> {
  const sending = fc.tuple(
    fc.constantFrom(...sent),
    fc.constantFrom<NodeSpec>({}, { join: 'A' }, { conversation: 'side' }),
  );
  const { block } = fc.letrec<{ block: Block }>((tie) => ({
    block: fc.oneof(
      { maxDepth: 2 },
      { arbitrary: receiver, weight: 6 },
      { arbitrary: sending.map(([name, spec]) => single((id) => bpmn.send(id, name, spec))), weight: 3 },
      fc.constant(timer),
      value.map((b) => single((id) => bpmn.task(id, { set: { b: `"${b}"` } }))),
      correlation.map((keys) => single((id) => bpmn.catchEvent(id, { signal: 'S', ...keys }))),
      receiver.map((branch) => fork(bpmn.eventGateway, bpmn.exclusive, [branch, timer])),
      fc.tuple(tie('block'), tie('block')).map((branches) => fork(bpmn.parallel, bpmn.parallel, branches)),
      fc.tuple(tie('block'), aside).map(([inner, spec]) => guarded(inner, spec)),
      fc
        .array(tie('block'), { minLength: 1, maxLength: 2 })
        .map((inner) => nested({ forEach: { in: '["1", "2"]', as: 'b' } }, inner)),
    ),
  }));
  return fc.array(block, { minLength: 1, maxLength: 4 });
}

/** `Open` starts P, and only P asks Q, so every run comes to rest. */
function processOf(id: string, message: string, sent: string[]): fc.Arbitrary<Content> {
  const keys = fc.constantFrom<NodeSpec>({ initiate: 'A' }, { initiate: ['A', 'B', 'AB'] }, { join: 'A' }, {});
  return fc
    .tuple(keys, blocksThatSend(...sent), fc.option(aside, { freq: 2 }))
    .map(([spec, blocks, handler]) => [
      bpmn.start(id, { message, ...spec }),
      chain(blocks, id, id).content,
      handler ? bpmn.eventSubprocess(`${id}_handler`, bpmn.start(`${id}_handled`, handler)) : [],
    ]);
}

export const randomProject: fc.Arbitrary<ProjectSpec> = fc
  .tuple(
    processOf('p', 'Open', ['Ask', 'Ask', 'M']),
    processOf('q', 'Ask', ['M', 'N']),
    fc.constantFrom('one', 'each-process', 'all'),
  )
  .map(([P, Q, delivery]) => ({
    keys: RANDOM_KEYS,
    messages: { M: {}, N: { delivery } },
    signals: { S: {} },
    processes: { P, Q },
  }));

const payload = fc.oneof(
  { arbitrary: fc.record({ a: value, b: value }), weight: 4 },
  fc.record({ a: value }),
  fc.record({ b: value }),
);
const seldom = <T>(...values: T[]): fc.Arbitrary<T | undefined> =>
  fc.constantFrom(undefined, undefined, undefined, ...values);
const message = fc.record({
  kind: fc.constant('message' as const),
  name: fc.constantFrom('Open', 'Open', 'Ask', 'M', 'M', 'N', 'N'),
  payload,
  id: seldom('x'),
  ttl: seldom('PT5M'),
});

export const randomCommands: fc.Arbitrary<Command[]> = fc.array(
  fc.oneof(
    { arbitrary: message, weight: 10 },
    payload.map((sent): Command => ({ kind: 'signal', name: 'S', payload: sent })),
    fc.constant<Command>({ kind: 'advance', duration: 'PT5M' }),
  ),
  { minLength: 4, maxLength: 20, size: 'max' },
);
