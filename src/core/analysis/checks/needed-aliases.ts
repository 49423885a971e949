import type { Expression } from '../../expressions/expression.ts';
import type { Catalogue, CorrelationKey, CorrelationProperty, MessageDefinition } from '../../project/catalogue.ts';
import type { Correlation, Diagram } from '../../project/diagram.ts';
import { labelOf, type MessageRef, messagesOf, nodesOf, type PlacedNode, roleOf } from '../../project/elements.ts';
import { withAlias, withMessageAlias } from '../../project/refactor/definitions.ts';
import { indexOf } from './catalogue-index.ts';
import { changing } from './fixes.ts';
import { type Finding, fixBy } from './rule.ts';

/** One key that an element reads from one message. A service task has no message. */
export interface KeyReading {
  placed: PlacedNode;
  correlation: Correlation;
  key: CorrelationKey;
  message: MessageRef | undefined;
  definition: MessageDefinition | undefined;
  aliases: NeededAlias[];
  /** A receiver needs only one of its `match` and `data` keys. These are the others that would do. */
  alternatives: KeyReading[];
}

export interface NeededAlias {
  property: CorrelationProperty;
  expression: Expression | undefined;
  isOwn: boolean;
}

function readingsOfMessage(placed: PlacedNode, message: MessageRef | undefined, catalogue: Catalogue): KeyReading[] {
  const index = indexOf(catalogue);
  const definition = message && index[message.kind].get(message.name);
  const readings = placed.node.correlations.flatMap((correlation): KeyReading[] => {
    const key = index.key.get(correlation.key);
    if (!key) return [];
    const aliases = key.properties.flatMap((id) => {
      const property = index.property.get(id);
      const [own, inherited] = [correlation, definition].map((from) =>
        from?.aliases.find((alias) => alias.property === id),
      );
      return property ? [{ property, expression: (own ?? inherited)?.expression, isOwn: own !== undefined }] : [];
    });
    return [{ placed, correlation, key, message, definition, aliases, alternatives: [] }];
  });
  if (roleOf(placed.node) !== 'receiver') return readings;
  const optional = readings.filter(({ correlation: { mode } }) => mode === 'match' || mode === 'data');
  for (const reading of optional) reading.alternatives = optional.filter((other) => other !== reading);
  return readings;
}

export function* keyReadingsOf(diagram: Diagram, catalogue: Catalogue): Generator<KeyReading> {
  for (const placed of nodesOf({ diagrams: [diagram] })) {
    if (placed.node.correlations.length === 0) continue;
    const messages = placed.node.type === 'serviceTask' ? [undefined] : messagesOf(placed.node);
    for (const message of messages) yield* readingsOfMessage(placed, message, catalogue);
  }
}

export const isComplete = ({ aliases }: KeyReading): boolean => aliases.every(({ expression }) => expression);

export const sourceOf = ({ message, placed }: KeyReading): string => message?.name ?? labelOf(placed.node);

/** Writes the alias where the element reads it from. */
export function settingAlias(
  reading: KeyReading,
  { property, isOwn }: NeededAlias,
  expression: Expression,
  catalogue: Catalogue,
): Finding['fix'] {
  const { placed, correlation, message } = reading;
  const label = `Read ${property.name} from ${expression.text}`;
  return message && !isOwn
    ? fixBy(label, () => ({ catalogue: withMessageAlias(catalogue, message, property.id, expression) }))
    : changing(label, placed, correlation, { aliases: withAlias(correlation.aliases, property.id, expression) });
}
