import type { Catalogue } from '../../../project/catalogue.ts';
import type { Correlation, Diagram } from '../../../project/diagram.ts';
import { labelOf, setsKey } from '../../../project/elements.ts';
import { inWords } from '../../../wording.ts';
import { indexOf } from '../catalogue-index.ts';
import { adding, changing } from '../fixes.ts';
import { isCaught, keyValuesOf, setByRequest, settersOf } from '../key-values.ts';
import { graphsOf, type ProcessGraph } from '../paths/graph.ts';
import { outward, type Step, waitsAside } from '../paths/step.ts';
import { at, type Finding } from '../rule.ts';

const code = 'key-not-initiated';

interface Match {
  graph: ProcessGraph;
  step: Step;
  correlation: Correlation;
  name: string;
}

function explainNever(
  { graph, step, correlation, name }: Match,
  catalogue: Catalogue,
): Pick<Finding, 'detail' | 'fix'> {
  const setters = settersOf(graph).get(correlation.key) ?? [];
  const scopes = new Set(outward(step).map(({ scope }) => scope));
  const rootOrder = (inner: Step) => outward(inner).toArray().at(-1)!.order;
  for (const setter of setters) {
    const narrow = setter.node.correlations.find(
      (other) => other.key === correlation.key && setsKey(other) && !other.scope,
    );
    const endsFirst = (setter.node.loop ?? !scopes.has(setter.scope)) && rootOrder(setter) <= rootOrder(step);
    if (!narrow || !endsFirst || setter === step) continue;
    const run = setter.node.loop ? 'each of its iterations' : labelOf(setter.parent!.node);
    return {
      detail: `${labelOf(setter.node)} initiates it, but that value ends with ${run}.`,
      fix: changing(`Keep ${name} for the whole instance`, setter, narrow, { scope: 'process' }),
    };
  }
  const [start, ...otherStarts] = graph.root.entry.outputs.map(({ to }) => to);
  if (setters.length > 0) {
    return {
      detail: `It is initiated by ${inWords(setters, ({ node }) => labelOf(node))}, but on no path that leads here.`,
    };
  }
  const atStart =
    start &&
    otherStarts.length === 0 &&
    adding(`Initiate ${name} at ${labelOf(start.node)}`, start, catalogue, correlation.key, 'initiate');
  return {
    detail: `Nothing in ${labelOf(step.process)} initiates it.`,
    fix: atStart || changing(`Initiate ${name} here`, step, correlation, { mode: 'initiate' }),
  };
}

function findingOf(match: Match, catalogue: Catalogue): Finding | undefined {
  const { graph, step, correlation, name } = match;
  const certainty = keyValuesOf(graph).at(step, correlation.key);
  const isDormant = waitsAside(step);
  if (certainty === 'always' || (isDormant && certainty === 'sometimes')) return undefined;

  const label = labelOf(step.node);
  const isPlanned = !isDormant && isCaught(graph, step, code);
  if (certainty === 'sometimes') {
    const setters = inWords(settersOf(graph).get(correlation.key) ?? [], ({ node }) => labelOf(node));
    return {
      code,
      severity: isPlanned ? 'info' : 'warning',
      ...at(step),
      title: `${name} may have no value at ${label}`,
      detail: `It is initiated by ${setters}, but a token can get here first or by another path, and would stop with an error.`,
      fix: changing(`Join ${name} here`, step, correlation, { mode: 'join' }),
    };
  }
  return {
    code,
    severity: isPlanned ? 'info' : isDormant ? 'warning' : 'error',
    ...at(step),
    title: isDormant ? `${label} never wakes, because ${name} has no value` : `${name} has no value at ${label}`,
    ...explainNever(match, catalogue),
  };
}

export function* keyNotInitiated(diagram: Diagram, catalogue: Catalogue): Generator<Finding> {
  for (const graph of graphsOf(diagram)) {
    for (const step of graph.steps) {
      for (const correlation of step.node.correlations) {
        const name = indexOf(catalogue).key.get(correlation.key)?.name;
        if (correlation.mode !== 'match' || name === undefined || setByRequest(step.node, correlation)) continue;
        const finding = findingOf({ graph, step, correlation, name }, catalogue);
        if (finding) yield finding;
      }
    }
  }
}
