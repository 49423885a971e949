import type { Expression } from '../../expressions/expression.ts';
import { namesIn } from '../../expressions/inspect.ts';
import { type CorrelationProperty, definitionOf } from '../catalogue.ts';
import type { Correlation } from '../diagram.ts';
import { type PlacedNode, roleOf } from '../elements.ts';
import { withAlias } from '../refactor/definitions.ts';
import { elementUsagesOf } from '../usages.ts';
import { type AliasPlace, type Draft, expressionFor, messagesOfDraft, propertiesOfKey } from './draft.ts';

/** One property as the element reads it. Keys that share the property share the row. */
export interface AliasRow {
  property: CorrelationProperty;
  on: Correlation['on'];
  /** Positions in `Draft.correlations`. */
  uses: number[];
  /** What the box shows. */
  expression: Expression | undefined;
  /** The message's alias before this draft. */
  inherited: Expression | undefined;
  place: AliasPlace;
  /** Why the alias cannot be the message's. */
  pinned?: 'no-message' | 'several-messages' | 'reads-variables';
  /** The other elements that read the property with the message's alias. */
  heirs: PlacedNode[];
}

const spellingOf = (expression: Expression | undefined): string =>
  JSON.stringify([expression?.language, expression?.text.trim(), expression?.namespaces ?? {}]);

export const isSameExpression = (a: Expression | undefined, b: Expression | undefined): boolean =>
  a?.text.trim() === b?.text.trim() && spellingOf(a) === spellingOf(b);

export const readsVariables = (expression: Expression): boolean =>
  expression.language === 'feel' && namesIn(expression).some((name) => name !== 'payload' && name !== 'headers');

function heirsOf(draft: Draft, property: string): PlacedNode[] {
  const [message] = messagesOfDraft(draft);
  if (!message) return [];
  const inherits = ({ key, aliases }: Correlation) =>
    propertiesOfKey(draft.catalogue, key).includes(property) && !expressionFor(aliases, property);
  return elementUsagesOf(draft.project, { kind: message.kind, id: message.name })
    .map(({ placed }) => placed)
    .filter(({ node }) => node !== draft.placed.node && node.correlations.some(inherits));
}

function pinOf(draft: Draft, typed: Expression | undefined): AliasRow['pinned'] {
  const { length } = messagesOfDraft(draft);
  if (length !== 1) return length === 0 ? 'no-message' : 'several-messages';
  // The receivers of the message cannot see a sender's variables.
  return typed && roleOf(draft.placed.node) === 'sender' && readsVariables(typed) ? 'reads-variables' : undefined;
}

/** A typed alias is the message's, unless that would change what another element reads. */
function rowOf(draft: Draft, property: CorrelationProperty, correlation: Correlation): AliasRow {
  const [message] = messagesOfDraft(draft);
  const inherited =
    message && expressionFor(definitionOf(draft.catalogue, message.kind, message.name).aliases, property.id);
  const typed = expressionFor(correlation.aliases, property.id);
  const heirs = heirsOf(draft, property.id);
  const pinned = pinOf(draft, typed);
  const hadOwn = draft.placed.node.correlations.some(({ aliases }) => expressionFor(aliases, property.id));
  const disturbs = inherited && heirs.length > 0 && !isSameExpression(typed, inherited);
  const chosen = draft.places.get(property.id) ?? (hadOwn || disturbs ? 'element' : 'message');
  const place = !typed ? 'message' : pinned ? 'element' : chosen;
  return { property, on: correlation.on, uses: [], expression: typed ?? inherited, inherited, place, pinned, heirs };
}

export function aliasRowsOf(draft: Draft): AliasRow[] {
  const rows = new Map<string, AliasRow>();
  for (const [index, correlation] of draft.correlations.entries()) {
    for (const id of propertiesOfKey(draft.catalogue, correlation.key)) {
      const property = draft.catalogue.properties.find((candidate) => candidate.id === id);
      if (!property) continue;
      const identity = JSON.stringify([
        id,
        correlation.on ?? 'input',
        spellingOf(expressionFor(correlation.aliases, id)),
      ]);
      if (!rows.has(identity)) rows.set(identity, rowOf(draft, property, correlation));
      rows.get(identity)!.uses.push(index);
    }
  }
  return [...rows.values()];
}

/** Without an expression, the row goes back to the message's alias. */
export function setAlias(
  draft: Draft,
  { property, uses }: Pick<AliasRow, 'property' | 'uses'>,
  expression: Expression | undefined,
): Draft {
  const correlations = draft.correlations.map((correlation, index) =>
    uses.includes(index)
      ? { ...correlation, aliases: withAlias(correlation.aliases, property.id, expression) }
      : correlation,
  );
  const places = new Map(draft.places);
  if (!expression) places.delete(property.id);
  return { ...draft, correlations, places };
}

export function placeAlias(draft: Draft, row: AliasRow, place: AliasPlace): Draft {
  return { ...setAlias(draft, row, row.expression), places: new Map(draft.places).set(row.property.id, place) };
}
