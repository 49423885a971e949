import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exclusive, flow, inclusive, parallel, start, task } from '../../../testing/index.ts';
import { checkProject } from '../check-project.ts';
import { ask, open, wait } from '../testing/problems-of.ts';

const { block } = fc.letrec((tie) => ({
  block: fc.oneof(
    { maxDepth: 4 },
    fc.record({ kind: fc.constantFrom('task', 'ask', 'wait') }),
    fc.record({
      kind: fc.constantFrom('sequence', 'sequence', 'exclusive', 'parallel', 'inclusive', 'loop'),
      parts: fc.array(tie('block'), { minLength: 2, maxLength: 3 }),
    }),
  ),
}));

/** Draws a block after the element `from`, numbering its leaves, and gives its last element. */
function draw(part, from, elements, condition?) {
  const id = (part.id = `n${elements.length}`);
  const gateway = { exclusive, parallel, inclusive, loop: exclusive }[part.kind];
  elements.push((gateway ?? { ask, wait }[part.kind] ?? task)(id), flow(from, id, condition));
  if (!part.parts) return id;
  const inSequence = () => part.parts.reduce((last, next) => draw(next, last, elements), id);
  if (part.kind === 'sequence') return inSequence();
  const ends =
    part.kind === 'loop'
      ? [inSequence()]
      : part.parts.map((next, index) => draw(next, id, elements, part.kind === 'inclusive' ? `c${index}` : undefined));
  elements.push(gateway(`${id}end`), ...ends.map((last) => flow(last, `${id}end`)));
  if (part.kind === 'loop') elements.push(flow(`${id}end`, id));
  return `${id}end`;
}

const has = (part, kind) => part.kind === kind || (part.parts ?? []).some((inner) => has(inner, kind));
const alwaysAsks = (part) =>
  part.parts
    ? part.parts[['exclusive', 'inclusive'].includes(part.kind) ? 'every' : 'some'](alwaysAsks)
    : part.kind === 'ask';

/** The problems as the nesting of the blocks tells them, which the checks never see. */
function* expected(part, { must, may, rival }) {
  if (part.kind === 'ask' && may) yield `initiated-twice warning ${part.id}`;
  if (part.kind === 'wait' && !must) yield `key-not-initiated ${may ? 'warning' : 'error'} ${part.id}`;
  if (part.kind === 'wait' && rival) yield `conflicting-receive warning ${part.id}`;
  for (const [index, inner] of (part.parts ?? []).entries()) {
    const earlier = ['sequence', 'loop'].includes(part.kind) ? part.parts.slice(0, index) : [];
    const beside = ['parallel', 'inclusive'].includes(part.kind) ? part.parts.toSpliced(index, 1) : [];
    yield* expected(inner, {
      must: must || earlier.some(alwaysAsks),
      may: may || [...earlier, ...beside, ...(part.kind === 'loop' ? [part] : [])].some((other) => has(other, 'ask')),
      rival: rival || beside.some((other) => has(other, 'wait')),
    });
  }
}

test('In any nesting of gateways and loops the path checks find every fault and nothing else', async () => {
  const property = fc.asyncProperty(block, async (generated) => {
    const model = structuredClone(generated);
    const elements = [start('start')];
    draw(model, 'start', elements);
    const problems = checkProject(await open({ processes: { P: elements } })).filter(
      ({ severity }) => severity !== 'info',
    );
    const actual = problems.map(({ code, severity, element }) => `${code} ${severity} ${element}`);
    expect(actual.toSorted()).toEqual([...expected(model, {})].toSorted((a, b) => (a < b ? -1 : 1)));
  });
  await fc.assert(property, { seed: 4, numRuns: 400 });
});
