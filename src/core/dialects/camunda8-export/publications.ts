import type { Correlation } from '../../project/diagram.ts';
import { labelOf, type PlacedNode } from '../../project/elements.ts';
import { type MessageUse, startsInstance } from '../message-uses.ts';
import type { Plan, Reading } from './plan.ts';

/** One way to compute a message's `correlationKey`, and the receivers that it reaches. */
export interface Publication {
  readings: Reading[];
  /** Keeps apart the keys of a message that has several. */
  prefix: string;
  receivers: Map<PlacedNode['node'], { placed: PlacedNode; correlation: Correlation }>;
}

/** A Zeebe message has one key. Receivers that read different keys from it need one publication each. */
export function publicationsOf(plan: Plan, use: MessageUse): Publication[] {
  const waits = use.receivers.filter((placed) => !startsInstance(placed));
  const publications = new Map<string, Publication>();
  for (const placed of waits.length > 0 ? waits : use.receivers) {
    const chosen = chooseKey(plan, placed);
    if (!chosen) continue;
    const { correlation, readings } = chosen;
    const spelling = JSON.stringify(readings.map(({ property, expression }) => [property.type, expression]));
    publications
      .getOrInsert(spelling, { readings, prefix: '', receivers: new Map() })
      .receivers.set(placed.node, { placed, correlation });
    for (const { property } of readings.filter((reading) => reading.property.type === 'time'))
      plan.differs(
        placed,
        `compares the time ${property.name}, which Zeebe compares as text: all publishers must spell an instant alike.`,
      );
  }

  const all = [...publications.values()];
  noteDelivery(plan, use, all.length > 0 && waits.length > 0);
  if (all.length <= 1) return all;
  for (const { placed } of all.flatMap(({ receivers }) => [...receivers.values()]))
    plan.differs(
      placed,
      `reads another key from "${use.definition.name}" than another receiver, so it must be published ${all.length} times, and each can be delivered or start an instance.`,
    );
  return all.map((publication, at) => ({ ...publication, prefix: `${at + 1}|` }));
}

function chooseKey(plan: Plan, placed: PlacedNode): { correlation: Correlation; readings: Reading[] } | undefined {
  const { correlations } = placed.node;
  const starts = startsInstance(placed);
  // At a start event a key only stops Zeebe from making a second instance, as `join` does.
  const conditions = correlations.filter(({ mode }) => (starts ? mode === 'join' : mode !== 'initiate'));
  const carried = conditions.flatMap((correlation) => {
    const readings = plan.readings(placed, correlation);
    return readings ? [{ correlation, readings }] : [];
  });
  const [first, ...others] = carried;
  if (first && others.length > 0) {
    const unused = others.map(({ correlation }) => correlation.key).join(', ');
    plan.cannot(
      placed,
      `has several keys, and a Zeebe subscription has one. The export uses ${first.correlation.key} and not ${unused}.`,
    );
  }
  if (first || starts) return first;
  return plan.cannot(
    placed,
    conditions.length > 0
      ? `has no key whose properties all have an alias in its message, so it gets no subscription.`
      : 'waits without a key to match. Zeebe has no conversations or instance addresses, so it gets no subscription: give it a key.',
  );
}

function noteDelivery(plan: Plan, { definition: { name, delivery }, receivers }: MessageUse, isKeyed: boolean): void {
  const [first] = receivers;
  const processes = new Set(receivers.map(({ process }) => process));
  if (first && delivery === 'all')
    plan.cannot(
      first,
      `receives "${name}", which goes to every match. Zeebe gives it to one instance of each process.`,
    );
  if (first && delivery === 'one' && processes.size > 1)
    plan.differs(
      first,
      `receives "${name}", which here goes to one process. Zeebe gives it to each that matches: ${[...processes].map(labelOf).join(', ')}.`,
    );
  for (const start of receivers.filter(startsInstance)) {
    if (start.node.correlations.some(({ mode }) => mode === 'join'))
      plan.differs(
        start,
        'joins an instance that has its key. Zeebe holds the message until that instance ends or waits for it, and knows only the key that it was published with.',
      );
    else if (isKeyed)
      plan.differs(
        start,
        `starts by "${name}", which is published with a key. Zeebe starts no second instance for that key while the first lives.`,
      );
  }
}
