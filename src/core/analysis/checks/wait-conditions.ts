import { cachedBy } from '../../cached-by.ts';
import { namesIn } from '../../expressions/inspect.ts';
import type { Correlation, FlowNode } from '../../project/diagram.ts';
import { nodesOfProcess, roleOf } from '../../project/elements.ts';
import { conversationEndOf, partneredEndOf } from './conversations.ts';
import { keyValuesOf, settersOf } from './key-values.ts';
import type { Party } from './messaging.ts';
import type { ProcessGraph } from './paths/graph.ts';
import { outward, type Scope, type Step } from './paths/step.ts';

/** Two waits have an equal condition when its `text` is the same and they are in the same run of `run`. */
interface WaitCondition {
  text: string;
  /** Absent when each iteration of the waiting task has its own. */
  run: Scope | undefined;
}

/** The variables of which each run of a subprocess, or each iteration of a task, has its own. */
const localsOf = cachedBy(({ loop, content }: FlowNode) => {
  const assigned = content?.nodes.flatMap(({ assignments }) => assignments.filter(({ local }) => local)) ?? [];
  const item = loop?.kind === 'multiInstance' && loop.forEach ? [loop.forEach.as] : [];
  return new Set([
    ...(loop ? ['loopCounter'] : []),
    ...item,
    ...(content?.variables ?? []),
    ...assigned.map(({ variable }) => variable),
  ]);
});

function dataCondition(graph: ProcessGraph, step: Step, { key, bindings }: Correlation): WaitCondition {
  const names = new Set(bindings.flatMap(({ expression }) => namesIn(expression)));
  const provider = outward(step).find(({ node }) => !localsOf(node).isDisjointFrom(names));
  const texts = bindings.map(({ property, expression }) =>
    [property, expression.text.replaceAll(/^\s*=|\s/g, '')].join('='),
  );
  return { text: JSON.stringify([key, ...texts.toSorted()]), run: provider ? provider.inner : graph.root };
}

const writesUnnamed = (node: FlowNode) =>
  node.type === 'userTask' ||
  node.type === 'scriptTask' ||
  node.type === 'callActivity' ||
  (node.assignments.length === 0 && (roleOf(node) ?? 'sender') !== 'sender');

/** The payload that sets a key in a subprocess, when nothing in it differs from one run to the next. */
function invariantPayload(graph: ProcessGraph, owner: Scope, key: string): string | undefined {
  const [setter, ...others] =
    settersOf(graph)
      .get(key)
      ?.filter(({ scope }) => scope === owner) ?? [];
  const payload = setter?.node.payload;
  if (!owner.parent || others.length > 0 || !payload?.expression || payload.headers) return undefined;
  if (setter?.node.type === 'serviceTask' || setter?.node.correlations.some(({ aliases }) => aliases.length > 0))
    return undefined;

  const inside = [...nodesOfProcess(owner.parent.file, owner.parent.process, owner.parent)].map(({ node }) => node);
  const later = new Set(owner.steps.slice(setter!.order + 1).map(({ node }) => node));
  if (
    inside.some((node) => !later.has(node) && writesUnnamed(node)) ||
    /\b(?:now|today)\(/.test(payload.expression.text)
  )
    return undefined;
  const varying = new Set([
    ...outward(owner.parent).flatMap(({ node }) => localsOf(node)),
    ...inside.flatMap(({ assignments }) => assignments.map(({ variable }) => variable)),
  ]);
  return varying.isDisjointFrom(new Set(namesIn(payload.expression))) ? payload.expression.text : undefined;
}

function conditionsOfKey(graph: ProcessGraph, step: Step, correlation: Correlation): WaitCondition[] {
  const { key, mode } = correlation;
  if (mode === 'data') return [dataCondition(graph, step, correlation)];
  const owner = keyValuesOf(graph).ownerAt(step, key);
  if (mode === 'initiate' || (mode === 'join' && !owner)) return [];
  const payload = owner && invariantPayload(graph, owner, key);
  return [{ text: JSON.stringify([key, payload]), run: owner && !payload ? owner : graph.root }];
}

/** The `match` and `data` keys of a wait, and its `join` keys that may have a value. */
export function keyConditionsOf({ graph, step }: Party): WaitCondition[] {
  return step.node.correlations.flatMap((correlation) => conditionsOfKey(graph, step, correlation));
}

/** All conditions of a wait as one. A wait without any has only its conversation end. */
export function conditionOf(wait: Party): WaitCondition {
  const { graph, step } = wait;
  const conditions = keyConditionsOf(wait);
  if (conditions.length === 0) {
    const ownEnd = step.node.loop?.kind === 'multiInstance' ? undefined : conversationEndOf(graph, step);
    // Iterations that have no partners of their own all answer to those of the end around them.
    const run = partneredEndOf(wait) ?? ownEnd;
    return { text: `conversation ${JSON.stringify(step.node.conversation)}`, run };
  }
  const depthOf = ({ run }: WaitCondition) => run?.depth ?? Infinity;
  const innermost = conditions.reduce((a, b) => (depthOf(b) > depthOf(a) ? b : a));
  return {
    text: conditions
      .map(({ text }) => text)
      .toSorted()
      .join(),
    run: innermost.run,
  };
}
