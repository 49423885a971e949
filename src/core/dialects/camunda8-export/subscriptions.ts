import { cachedBy } from '../../cached-by.ts';
import type { Correlation } from '../../project/diagram.ts';
import { type PlacedNode, setsKey } from '../../project/elements.ts';
import { startsInstance } from '../message-uses.ts';
import { withPrefix } from './key-text.ts';
import { keyAt, keyFrom } from './message-data.ts';
import type { Plan } from './plan.ts';
import type { Publication } from './publications.ts';

const initiatorsOf = cachedBy((plan: Plan) =>
  Map.groupBy(
    plan.nodes.flatMap((placed) =>
      placed.node.correlations.filter(setsKey).map((correlation) => ({ placed, correlation })),
    ),
    ({ placed, correlation }) => plan.keyVariable(placed, correlation.key),
  ),
);

const isWithin = (placed: PlacedNode | undefined, id: string): boolean =>
  placed !== undefined && (placed.node.id === id || isWithin(placed.parent, id));

/** FEEL for the `correlationKey` of a wait: the instance's side of the key that its message is published with. */
export function subscriptionOf(plan: Plan, placed: PlacedNode, publications: Publication[]): string | undefined {
  const publication = publications.find(({ receivers }) => receivers.has(placed.node));
  if (!publication || startsInstance(placed)) return undefined;
  const { correlation } = publication.receivers.get(placed.node)!;
  const text =
    correlation.mode === 'data' ? fromData(plan, placed, correlation) : fromInitiation(plan, placed, correlation);
  return text && withPrefix(publication.prefix, text);
}

function fromData(plan: Plan, placed: PlacedNode, correlation: Correlation): string | undefined {
  const bindings = plan.readings(placed, correlation, 'bindings');
  if (!bindings) return plan.cannot(placed, `has no binding for a property of ${correlation.key}.`);
  plan.note(
    placed,
    'info',
    'differs-in-zeebe',
    `compares ${correlation.key} with variables. Zeebe reads them once, when the wait opens, and needs a value then.`,
  );
  return keyFrom(bindings, ({ expression }) => plan.source(placed, expression));
}

/** Zeebe computes the key when the wait opens, and has an incident if there is none yet. */
function fromInitiation(plan: Plan, placed: PlacedNode, { key, mode }: Correlation): string | undefined {
  const variable = plan.keyVariable(placed, key);
  const { node, parent } = placed;
  const others = (initiatorsOf(plan).get(variable) ?? []).filter((one) => one.placed.node !== node);
  if (others.length === 0)
    return plan.cannot(
      placed,
      `waits for ${key}, which nothing before it initiates. Zeebe needs the key when the wait opens.`,
    );
  if (mode === 'join')
    plan.differs(placed, `joins ${key}. In Zeebe it only matches, so another element must have initiated the key.`);
  if (node.type !== 'boundaryEvent' && node.type !== 'startEvent') return variable;

  const host = node.attachedTo ?? parent?.parent?.node.id;
  if (host !== undefined && others.some((one) => !isWithin(one.placed, host))) return variable;
  // An event subprocess of the process listens before any mapping has run, when only the starting message is there.
  const starts = host === undefined ? others.filter((one) => startsInstance(one.placed)) : [];
  const texts = new Set(
    starts.map((start) => {
      const readings = plan.readings(start.placed, start.correlation);
      return readings && keyAt(plan, start.placed, readings);
    }),
  );
  const [text] = texts;
  const startEvents = placed.process.nodes.filter(({ type }) => type === 'startEvent');
  if (text && texts.size === 1 && starts.length >= startEvents.length) return text;
  return plan.cannot(
    placed,
    `listens before ${key} has a value. Zeebe cannot wait for a key to be initiated: put the event in a subprocess that begins after that.`,
  );
}
