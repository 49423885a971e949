import { cachedBy } from '../../../cached-by.ts';
import type { Catalogue } from '../../../project/catalogue.ts';
import type { Diagram } from '../../../project/diagram.ts';
import { labelOf } from '../../../project/elements.ts';
import { editOf } from '../../../project/refactor/element-edits.ts';
import { indexOf } from '../catalogue-index.ts';
import { partiesOf } from '../messaging.ts';
import { Crowd } from '../paths/crowd.ts';
import { iteratesInParallel, outward, type Scope, type Step, waitsAside } from '../paths/step.ts';
import { at, type Finding, fixBy } from '../rule.ts';
import { conditionOf } from '../wait-conditions.ts';

/** The step that keeps a wait open for as long as it is active itself. */
function spotOf(wait: Step): Step {
  if (wait.node.type === 'startEvent') return waitsAside(wait) ? wait.scope.parent!.scope.entry : wait;
  const opener = wait.inputs.find(({ from, taken }) => taken === 'boundary' || from.node.type === 'eventBasedGateway');
  return opener?.from ?? wait;
}

const conflictsIn = cachedBy((diagram: Diagram) => {
  const crowds = new Map<Scope, Map<string, Crowd>>();
  const waits = partiesOf(diagram).flatMap((wait) => {
    if (wait.role !== 'wait' || wait.message.kind !== 'message') return [];
    const { text, run } = conditionOf(wait);
    if (!run) return [];
    const crowd = crowds
      .getOrInsert(run, new Map())
      .getOrInsert(JSON.stringify([wait.message.name, text]), new Crowd(run));
    crowd.add(wait.step, spotOf(wait.step));
    return [{ ...wait, run, crowd }];
  });
  return waits.flatMap((wait) => {
    const rival = wait.crowd.beside(wait.step, spotOf(wait.step));
    return rival ? [{ ...wait, rival }] : [];
  });
});

function oneAtATime(step: Step, run: Scope): Finding['fix'] {
  const repeated = outward(step).find(({ node, scope }) => iteratesInParallel(node) && scope.depth >= run.depth);
  const loop = repeated?.node.loop;
  if (!repeated || loop?.kind !== 'multiInstance') return undefined;
  return fixBy(`Run the iterations of ${labelOf(repeated.node)} in sequence`, () => ({
    elements: [editOf(repeated, { loop: { ...loop, sequential: true } })],
  }));
}

export function* conflictingReceive(diagram: Diagram, catalogue: Catalogue): Generator<Finding> {
  for (const { step, rival, message, run } of conflictsIn(diagram)) {
    const goesToAll = indexOf(catalogue).message.get(message.name)?.delivery === 'all';
    const outcome = goesToAll ? 'One message will reach both.' : 'A message would match both, and so go to neither.';
    const label = labelOf(step.node);
    yield {
      code: 'conflicting-receive',
      severity: goesToAll ? 'info' : 'warning',
      ...at(step),
      title:
        rival === step
          ? `${label} can wait for ${message.name} twice at once`
          : `${label} and ${labelOf(rival.node)} can wait for ${message.name} at once`,
      detail: `The waits have the same conditions. ${outcome} Give each its own key value${step.node.correlations.length > 0 ? '' : ' or conversation'}.`,
      fix: rival === step ? oneAtATime(step, run) : undefined,
    };
  }
}
