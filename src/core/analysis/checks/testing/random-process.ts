import * as fc from 'fast-check';
import * as bpmn from '../../../testing/index.ts';
import { ask, wait, WIDE } from './problems-of.ts';

/** Each request has a value of its own, so the engine notices every second initiation. */
const FRESH = { payload: '{ k: string(n) }', set: { n: 'n + 1' } };
const TRIGGERS = [{ timer: 'PT1H' }, { message: 'Next', match: 'K' }, { message: 'Other', match: 'K' }];

const LEAVES = {
  work: (id) => bpmn.userTask(id),
  ask: (id) => ask(id, FRESH),
  askForAll: (id) => ask(id, { ...FRESH, ...WIDE }),
  wait,
};
const SUBPROCESSES = {
  subprocess: {},
  iterations: { cardinality: 2 },
  series: { cardinality: 2, sequential: true },
  rounds: { loop: { condition: 'loopCounter < 2' } },
};
const GATEWAYS = { exclusive: bpmn.exclusive, parallel: bpmn.parallel, inclusive: bpmn.inclusive };
const OTHERS = ['sequence', 'sequence', 'sequence', 'sequence', 'loop', 'boundary', 'handler', 'race', 'failure'];

/** Nested blocks of every construct that the path checks follow. */
export const { block } = fc.letrec((tie) => ({
  block: fc.oneof({ maxDepth: 3 }, fc.record({ kind: fc.constantFrom(...Object.keys(LEAVES)) }), {
    weight: 2,
    arbitrary: fc.record({
      kind: fc.constantFrom(...Object.keys(SUBPROCESSES), ...Object.keys(GATEWAYS), ...OTHERS),
      parts: fc.tuple(tie('block'), tie('block')),
      trigger: fc.nat(TRIGGERS.length - 1),
      interrupts: fc.boolean(),
    }),
  }),
}));

export function processOf(root) {
  let count = 0;

  function inside(id, ...parts) {
    const content = [bpmn.start(`${id}start`)];
    return [content, parts.reduce((last, part) => draw(part, last, content), `${id}start`)];
  }

  /** Draws a block after the element `from`, and gives its last element. */
  function draw({ kind, parts, trigger, interrupts }, from, elements) {
    if (kind === 'sequence') return draw(parts[1], draw(parts[0], from, elements), elements);
    const id = `${kind}${count++}`;
    const event = { ...TRIGGERS[trigger], interrupting: interrupts ? undefined : false };
    const add = (...steps) => (elements.push(bpmn.path(...steps)), steps.at(-1).id);
    const merge = (gateway, ...ends) => {
      elements.push(gateway(`${id}end`), ...ends.map((last) => bpmn.flow(last, `${id}end`)));
      return `${id}end`;
    };
    if (kind in LEAVES) return add(from, LEAVES[kind](id));
    if (kind in SUBPROCESSES) return add(from, bpmn.subprocess(id, SUBPROCESSES[kind], inside(id, ...parts)[0]));
    if (kind in GATEWAYS) {
      add(from, GATEWAYS[kind](id));
      return merge(GATEWAYS[kind], ...parts.map((part) => draw(part, id, elements)));
    }
    if (kind === 'loop') {
      const last = merge(bpmn.exclusive, draw(parts[0], add(from, bpmn.exclusive(id)), elements));
      elements.push(bpmn.flow(last, id));
      return add(last, bpmn.task(`${id}exit`));
    }
    if (kind === 'race') {
      add(from, bpmn.eventGateway(id));
      const firsts = [TRIGGERS[0], TRIGGERS[1]].map((spec, index) => add(id, bpmn.catchEvent(`${id}on${index}`, spec)));
      return merge(bpmn.exclusive, ...parts.map((part, index) => draw(part, firsts[index], elements)));
    }
    const [content, last] = inside(id, parts[0]);
    if (kind === 'handler') {
      const handling = [bpmn.start(`${id}on`, event)];
      draw(parts[1], `${id}on`, handling);
      return add(from, bpmn.subprocess(id, {}, content, bpmn.eventSubprocess(`${id}handler`, handling)));
    }
    if (kind === 'failure') {
      content.push(bpmn.path(last, bpmn.exclusive(`${id}ok`), bpmn.end(`${id}fail`, { error: 'E' })));
      content.push(bpmn.path(`${id}ok`, bpmn.end(`${id}done`)));
    }
    add(from, bpmn.subprocess(id, {}, content));
    elements.push(bpmn.boundary(`${id}on`, id, kind === 'failure' ? { error: 'E' } : event));
    const aside = draw(parts[1], `${id}on`, elements);
    return kind === 'failure' || interrupts ? merge(bpmn.exclusive, id, aside) : id;
  }

  return inside('', root)[0];
}
