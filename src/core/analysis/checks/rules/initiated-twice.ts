import type { Catalogue } from '../../../project/catalogue.ts';
import type { Diagram } from '../../../project/diagram.ts';
import { labelOf } from '../../../project/elements.ts';
import { inWords } from '../../../wording.ts';
import { indexOf } from '../catalogue-index.ts';
import { changing } from '../fixes.ts';
import { isCaught, keyValuesOf, setByRequest, settersOf } from '../key-values.ts';
import { graphsOf } from '../paths/graph.ts';
import { at, type Finding } from '../rule.ts';

/** Never an error, because initiating the same value again is allowed. */
export function* initiatedTwice(diagram: Diagram, catalogue: Catalogue): Generator<Finding> {
  for (const graph of graphsOf(diagram)) {
    for (const step of graph.steps) {
      for (const correlation of step.node.correlations) {
        const name = indexOf(catalogue).key.get(correlation.key)?.name;
        if (correlation.mode !== 'initiate' || name === undefined) continue;
        const certainty = setByRequest(step.node, correlation)
          ? 'always'
          : keyValuesOf(graph).at(step, correlation.key);
        if (certainty === 'never') continue;

        const others = settersOf(graph)
          .get(correlation.key)!
          .filter((setter) => setter !== step);
        const cause =
          others.length === 0
            ? 'It does so more than once in the run that owns the key. For a value per round, put the round in a subprocess.'
            : `It is also initiated by ${inWords(others, ({ node }) => labelOf(node))}.`;
        const isSure = certainty === 'always';
        yield {
          code: 'initiated-twice',
          severity: isCaught(graph, step, 'correlation-violation') ? 'info' : 'warning',
          ...at(step),
          title: `${labelOf(step.node)} initiates ${name}, which ${isSure ? 'already has' : 'may already have'} a value`,
          detail: `${cause} A different value is a correlation violation.`,
          fix: changing(`${isSure ? 'Match' : 'Join'} ${name} instead`, step, correlation, {
            mode: isSure ? 'match' : 'join',
          }),
        };
      }
    }
  }
}
