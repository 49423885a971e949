import type { Expression } from '../../expressions/expression.ts';
import { firstFree } from '../../first-free.ts';
import type { Catalogue, CorrelationProperty } from '../catalogue.ts';
import type { Correlation } from '../diagram.ts';
import { roleOf } from '../elements.ts';
import { withAlias } from '../refactor/definitions.ts';
import { changeKey, initiatorsOf } from './advanced-mode.ts';
import { aliasRowsOf, setAlias } from './aliases.ts';
import { type Draft, expressionFor, propertiesOfKey } from './draft.ts';
import type { Field } from './fields.ts';

/** What simple mode would need in order to show all of the draft; `undefined` when it can. */
export function simpleModeObstacle({ catalogue, correlations }: Draft): string | undefined {
  const [only] = correlations;
  if (!only) return undefined;
  if (correlations.length > 1 || propertiesOfKey(catalogue, only.key).length !== 1)
    return 'needs one key with one property';
  if (only.mode === 'join' || only.mode === 'data') return 'needs the role Initiates or Matches';
  if (only.scope && only.mode === 'initiate') return 'needs the nearest scope';
  return (only.on ?? 'input') === 'input' ? undefined : 'needs a key on the input';
}

export function freeName(taken: { id: string; name: string }[], wanted: string): string {
  const names = new Set(taken.flatMap(({ id, name }) => [id, name]));
  return firstFree(wanted, ' ', (name) => names.has(name));
}

/** Drops what was implied and is not used by these correlations or by a key that the user made. */
export function withoutUnusedImplied({ catalogue, implied }: Draft, correlations: Correlation[]): Catalogue {
  const keys = catalogue.keys.filter(
    ({ id }) => !implied.keys.includes(id) || correlations.some(({ key }) => key === id),
  );
  const properties = catalogue.properties.filter(
    ({ id }) => !implied.properties.includes(id) || keys.some((key) => key.properties.includes(id)),
  );
  return { ...catalogue, keys, properties };
}

/** No property: the element has no correlation. An alias that was typed for an implied property stays in the box. */
export function clearProperty(draft: Draft): Draft {
  const [only] = draft.correlations;
  const catalogue = withoutUnusedImplied(draft, []);
  const dropped = draft.catalogue.properties.find((property) => !catalogue.properties.includes(property));
  const pending = only ? { mode: only.mode, alias: dropped && expressionFor(only.aliases, dropped.id) } : draft.pending;
  return { ...draft, catalogue, correlations: [], implied: { keys: [], properties: [] }, pending };
}

/** Several keys may hold just this property. The element's own comes first, then one that its process sets. */
function onePropertyKey({ catalogue, placed }: Draft, property: string): string | undefined {
  const keys = catalogue.keys.filter(({ properties }) => properties.length === 1 && properties[0] === property);
  const own = keys.find(({ id }) => placed.node.correlations.some(({ key }) => key === id));
  return (own ?? keys.find(({ id }) => initiatorsOf(placed, id).length > 0) ?? keys[0])?.id;
}

/** Correlates by the key that has only this property, which is made when there is none. A new property is added. */
export function chooseProperty(current: Draft, property: CorrelationProperty): Draft {
  const draft = clearProperty(current);
  const { pending } = draft;
  let { keys, properties } = draft.catalogue;
  if (!properties.some(({ id }) => id === property.id)) properties = [...properties, property];
  const reused = onePropertyKey(draft, property.id);
  const key = reused ?? freeName(keys, property.name);
  if (!reused) keys = [...keys, { id: key, name: key, properties: [property.id] }];

  const typed = current.correlations[0]?.aliases ?? [];
  const aliases = pending.alias ? withAlias(typed, property.id, pending.alias) : typed;
  return {
    ...draft,
    catalogue: { ...draft.catalogue, keys, properties },
    correlations: [{ key, mode: pending.mode, aliases, bindings: [] }],
    implied: { keys: reused ? [] : [key], properties: [] },
    pending: { mode: pending.mode },
  };
}

export function setInitiates(draft: Draft, initiates: boolean): Draft {
  const mode = initiates ? 'initiate' : 'match';
  const changed = draft.correlations.length > 0 ? changeKey(draft, 0, { mode, scope: undefined }) : draft;
  return { ...changed, pending: { ...draft.pending, mode } };
}

export function setSimpleAlias(draft: Draft, expression: Expression): Draft {
  const [row] = aliasRowsOf(draft);
  return row ? setAlias(draft, row, expression) : { ...draft, pending: { ...draft.pending, alias: expression } };
}

/** Correlates by the field, with the property of its name, which is implied when there is none. */
export function chooseField(current: Draft, { expression, name, type }: Field, known?: CorrelationProperty): Draft {
  const draft = clearProperty(current);
  const { properties } = draft.catalogue;
  const existing = known ?? properties.find((property) => property.name === name);
  const id = freeName(properties, name);
  const chosen = setSimpleAlias(chooseProperty(draft, existing ?? { id, name: id, type }), expression);
  return { ...chosen, implied: { ...chosen.implied, properties: existing ? [] : [id] } };
}

/** A receiver can only match a key that its process sets, and partners have their own names for its value. */
function propertyToMatch(draft: Draft, field: Field): CorrelationProperty | undefined {
  const { catalogue, placed, pending } = clearProperty(draft);
  if (pending.mode !== 'match' || roleOf(placed.node) !== 'receiver') return undefined;
  if (catalogue.properties.some(({ name }) => name === field.name)) return undefined;
  const [only, ...others] = new Set(
    catalogue.keys.filter(({ id }) => initiatorsOf(placed, id).length > 0).flatMap(({ properties }) => properties),
  );
  return others.length > 0 ? undefined : catalogue.properties.find(({ id }) => id === only);
}

/** A click on a sample's value writes the alias. Until the user has chosen a property, it proposes one too. */
export function pickField(draft: Draft, field: Field): Draft {
  const [row] = aliasRowsOf(draft);
  const isChosen = row && !draft.implied.properties.includes(row.property.id);
  return isChosen ? setAlias(draft, row, field.expression) : chooseField(draft, field, propertyToMatch(draft, field));
}
