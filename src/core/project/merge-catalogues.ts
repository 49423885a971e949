import type { Catalogue, CorrelationKey, CorrelationProperty, MessageDefinition } from './catalogue.ts';
import { isSame } from './same.ts';

/** Keep the project's, replace it by the imported one, or have both by renaming the imported one. */
export const RESOLUTIONS = ['rename', 'keep', 'replace'] as const;
export type Resolution = (typeof RESOLUTIONS)[number];

/** One name that the project and the import use for different things. */
export interface Clash {
  kind: 'property' | 'key' | 'message' | 'signal' | 'process' | 'file';
  name: string;
  /** What each side has, in a few words. */
  ours: string;
  theirs: string;
}

export type Resolve = (clash: Clash) => Resolution;

/** Joins two catalogues. Whatever is to be renamed has been by now, so any other answer than `replace` keeps ours. */
export function mergeCatalogues(
  ours: Catalogue,
  theirs: Catalogue,
  resolve: Resolve,
): { catalogue: Catalogue; clashes: Clash[] } {
  const clashes: Clash[] = [];

  function merge<Item>(kind: Clash['kind'], mine: Item[], added: Item[], rules: Rules<Item>): Item[] {
    const merged = new Map(mine.map((item) => [rules.nameOf(item), item]));
    for (const item of added) {
      const name = rules.nameOf(item);
      const known = merged.get(name);
      if (known && !rules.agree(known, item)) {
        const clash = { kind, name, ours: rules.describe(known), theirs: rules.describe(item) };
        clashes.push(clash);
        if (resolve(clash) === 'replace') {
          merged.set(name, rules.join(item, known));
          continue;
        }
      }
      merged.set(name, known ? rules.join(known, item) : item);
    }
    return [...merged.values()];
  }

  const catalogue: Catalogue = {
    ...ours,
    properties: merge('property', ours.properties, theirs.properties, PROPERTIES),
    keys: merge('key', ours.keys, theirs.keys, KEYS),
    messages: merge('message', ours.messages, theirs.messages, DEFINITIONS),
    signals: merge('signal', ours.signals, theirs.signals, DEFINITIONS),
    conversations: [...new Set([...ours.conversations, ...theirs.conversations])],
    ...(theirs.extra && { extra: { ...theirs.extra, ...ours.extra } }),
  };
  return { catalogue, clashes };
}

interface Rules<Item> {
  nameOf: (item: Item) => string;
  agree: (a: Item, b: Item) => boolean;
  describe: (item: Item) => string;
  /** The first, with whatever only the second has. */
  join: (winner: Item, other: Item) => Item;
}

const PROPERTIES: Rules<CorrelationProperty> = {
  nameOf: ({ id }) => id,
  agree: (a, b) => a.type === b.type,
  describe: ({ type }) => type,
  join: (winner, other) => ({ ...other, ...winner }),
};

const KEYS: Rules<CorrelationKey> = {
  nameOf: ({ id }) => id,
  agree: (a, b) => isSame(a.properties.toSorted(), b.properties.toSorted()),
  describe: ({ properties }) => properties.join(', '),
  join: (winner, other) => ({ ...other, ...winner }),
};

const DEFINITIONS: Rules<MessageDefinition> = {
  nameOf: ({ name }) => name,
  agree: (a, b) =>
    isSame([a.format, a.delivery, a.ttl], [b.format, b.delivery, b.ttl]) &&
    a.aliases.every((mine) => b.aliases.every((other) => other.property !== mine.property || isSame(other, mine))),
  describe: ({ format, delivery, ttl, aliases }) =>
    [
      format,
      ...(delivery === 'one' ? [] : [`delivery ${delivery}`]),
      ...(ttl ? [`lives ${ttl}`] : []),
      ...aliases.map(({ property, expression }) => `${property}: ${expression.text}`),
    ].join('; '),
  join(winner, other) {
    if (winner.format !== other.format) return winner;
    const unread = other.aliases.filter(({ property }) => !winner.aliases.some((alias) => alias.property === property));
    return {
      ...winner,
      aliases: [...winner.aliases, ...unread],
      samples: [...new Set([...winner.samples, ...other.samples])],
    };
  },
};
