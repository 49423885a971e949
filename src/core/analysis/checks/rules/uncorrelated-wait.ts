import { cachedBy } from '../../../cached-by.ts';
import { namesIn } from '../../../expressions/inspect.ts';
import type { Catalogue } from '../../../project/catalogue.ts';
import { labelOf } from '../../../project/elements.ts';
import type { ProjectModel } from '../../../project/project.ts';
import { indexOf } from '../catalogue-index.ts';
import { arePartners } from '../conversations.ts';
import { adding } from '../fixes.ts';
import { keyValuesOf, settersOf } from '../key-values.ts';
import { partiesByMessage, type Party } from '../messaging.ts';
import { Facts } from '../paths/facts.ts';
import type { ProcessGraph } from '../paths/graph.ts';
import { waitsAside } from '../paths/step.ts';
import { at, type Finding } from '../rule.ts';
import { keyConditionsOf } from '../wait-conditions.ts';

const ADDRESS = 'correlationId';

/** Where an instance has handed out its correlation ID, so that a reply can name it. */
const addressesOf = cachedBy(
  (graph: ProcessGraph) =>
    new Facts(graph, ({ node: { payload, assignments } }) => {
      const expressions = [payload?.expression, payload?.headers, ...assignments.map(({ expression }) => expression)];
      const tells = expressions.some(
        (written) => written?.text.includes(ADDRESS) && namesIn(written).includes('instance'),
      );
      return tells ? [{ name: ADDRESS, owner: graph.root }] : [];
    }),
);

function matchingAKey({ graph, step }: Party, catalogue: Catalogue): Finding['fix'] {
  const wanted = waitsAside(step) ? ['always', 'sometimes'] : ['always'];
  return settersOf(graph)
    .keys()
    .filter((key) => wanted.includes(keyValuesOf(graph).at(step, key)))
    .map((key) => adding(`Match ${indexOf(catalogue).key.get(key)?.name}`, step, catalogue, key, 'match'))
    .find(Boolean);
}

export function* uncorrelatedWait(project: ProjectModel): Generator<Finding> {
  for (const [name, parties] of partiesByMessage(project)) {
    if (indexOf(project.catalogue).message.get(name)?.delivery === 'all') continue;
    const senders = parties.filter(({ role }) => role === 'sender');
    if (senders.length > 0 && senders.every(({ step }) => step.node.payload?.correlationId)) continue;

    for (const wait of parties) {
      const { graph, step, role } = wait;
      if (role !== 'wait' || keyConditionsOf(wait).length > 0 || senders.some((sender) => arePartners(wait, sender)))
        continue;
      const initiates = step.node.correlations.length > 0;
      const isAddressed = addressesOf(graph).at(step, ADDRESS) !== 'never';
      const reason = initiates ? 'It only initiates a key' : 'It has no key';
      yield {
        code: 'uncorrelated-wait',
        severity: initiates || isAddressed ? 'info' : 'warning',
        ...at(step),
        title: `${labelOf(step.node)} takes any ${name}`,
        detail: `${reason} and answers no conversation. Once a second instance waits here, a message${isAddressed ? ' without the correlation ID' : ''} is ambiguous and goes to neither.`,
        fix: matchingAKey(wait, project.catalogue),
      };
    }
  }
}
