import { cachedBy } from '../../cached-by.ts';
import type {
  Catalogue,
  CorrelationKey,
  CorrelationProperty,
  MessageDefinition,
  MessageKind,
} from '../../project/catalogue.ts';

type CatalogueIndex = Record<MessageKind, Map<string, MessageDefinition>> & {
  key: Map<string, CorrelationKey>;
  property: Map<string, CorrelationProperty>;
};

export const indexOf: (catalogue: Catalogue) => CatalogueIndex = cachedBy(
  ({ keys, properties, messages, signals }) => ({
    key: new Map(keys.map((key) => [key.id, key])),
    property: new Map(properties.map((property) => [property.id, property])),
    message: new Map(messages.map((message) => [message.name, message])),
    signal: new Map(signals.map((signal) => [signal.name, signal])),
  }),
);

/** The key or property whose id or name is the written one but for case. */
export function findMeant<Named extends { id: string; name: string }>(
  all: Named[],
  written: string,
): Named | undefined {
  return all.find(({ id, name }) => [id, name].some((text) => text.toLowerCase() === written.toLowerCase()));
}
