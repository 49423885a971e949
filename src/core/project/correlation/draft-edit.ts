import type { Expression } from '../../expressions/expression.ts';
import { type Alias, type Catalogue, definitionOf } from '../catalogue.ts';
import type { Correlation, FlowNode } from '../diagram.ts';
import type { ElementEdit, ProjectEdit } from '../edit.ts';
import { setsKey } from '../elements.ts';
import { withAlias, withMessageAlias } from '../refactor/definitions.ts';
import { editOf } from '../refactor/element-edits.ts';
import { aliasRowsOf, isSameExpression } from './aliases.ts';
import {
  catalogueWithSamples,
  type Draft,
  eventsOfDraft,
  expressionFor,
  messagesOfDraft,
  propertiesOfKey,
} from './draft.ts';
import { withoutUnusedImplied } from './simple-mode.ts';

export const unlessBlank = (expression: Expression | undefined): Expression | undefined =>
  expression?.text.trim() ? expression : undefined;

/** Keeps what has a meaning in the correlation's key and mode. */
function tidy(catalogue: Catalogue, correlation: Correlation): Correlation {
  const { key, mode, scope, aliases, bindings } = correlation;
  const properties = propertiesOfKey(catalogue, key);
  // An unknown key is left as it is, for the checks to report.
  if (properties.length === 0) return correlation;
  const applies = ({ property, expression }: Alias) => properties.includes(property) && unlessBlank(expression);
  return {
    ...correlation,
    scope: setsKey(correlation) ? scope : undefined,
    aliases: aliases.filter(applies),
    bindings: mode === 'data' ? bindings.filter(applies) : [],
  };
}

/** The catalogue and the element as they will be, with each typed alias in its place. */
export function resolveDraft(draft: Draft): { catalogue: Catalogue; node: FlowNode } {
  const [message] = messagesOfDraft(draft);
  let catalogue = withoutUnusedImplied({ ...draft, catalogue: catalogueWithSamples(draft) }, draft.correlations);
  const correlations = draft.correlations.map((correlation) => tidy(catalogue, correlation));
  for (const { property, uses, place, expression, inherited } of aliasRowsOf(draft)) {
    if (!message || place !== 'message') continue;
    if (!isSameExpression(expression, inherited)) {
      catalogue = withMessageAlias(catalogue, message, property.id, unlessBlank(expression));
    }
    for (const index of uses) {
      const use = correlations[index]!;
      correlations[index] = { ...use, aliases: withAlias(use.aliases, property.id, undefined) };
    }
  }
  return { catalogue, node: { ...draft.placed.node, events: eventsOfDraft(draft), correlations } };
}

function partnerEdit(
  { partner, correlations }: Draft,
  current: Catalogue,
): { catalogue: Catalogue; elements: ElementEdit[] } {
  if (!partner || !correlations.some(({ key }) => key === partner.key)) return { catalogue: current, elements: [] };
  const { placed, message, key, mode, alias } = partner;
  const hasAlias = expressionFor(definitionOf(current, message.kind, message.name).aliases, alias.property);
  const catalogue = hasAlias ? current : withMessageAlias(current, message, alias.property, alias.expression);
  const own = placed.node.correlations;
  if (own.some((use) => use.key === key)) return { catalogue, elements: [] };
  return {
    catalogue,
    elements: [editOf(placed, { correlations: [...own, { key, mode, aliases: [], bindings: [] }] })],
  };
}

/** Why the draft cannot be stored. A broken alias is no such reason: it is kept as typed, and the checks report it. */
export function findDraftFault(draft: Draft): string | undefined {
  const { correlations, catalogue } = draft;
  if (draft.newMessage?.trim() === '') return 'Give the message a name.';
  if (correlations.length === 0 && unlessBlank(draft.pending.alias))
    return 'Choose the property that this alias reads, or make one with New.';
  const overlap = (a: Correlation, b: Correlation) =>
    a.key === b.key && (a.on === 'both' || b.on === 'both' || (a.on ?? 'input') === (b.on ?? 'input'));
  const twice = correlations.find((use, index) => correlations.slice(0, index).some((other) => overlap(use, other)));
  return (
    twice &&
    `The key ${catalogue.keys.find(({ id }) => id === twice.key)?.name ?? twice.key} is used twice in one direction.`
  );
}

const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

/** Everything that OK changes, as one edit. What is the same is left out, so that its file is not written again. */
export function editOfDraft(draft: Draft): ProjectEdit {
  const resolved = resolveDraft(draft);
  const { correlations, events } = resolved.node;
  const { catalogue, elements } = partnerEdit(draft, resolved.catalogue);
  const changes = draft.newMessage === undefined ? { correlations } : { correlations, events };
  const own = differs(resolved.node, draft.placed.node) ? [editOf(draft.placed, changes)] : [];
  return {
    catalogue: differs(catalogue, draft.project.catalogue) ? catalogue : undefined,
    elements: [...own, ...elements],
  };
}
