import type { Expression } from '../../expressions/expression.ts';
import { type Catalogue, type CorrelationProperty, definitionOf } from '../catalogue.ts';
import { type MessageRef, messagesOf, nodesOfProcess, type PlacedNode } from '../elements.ts';
import { initiatorsOf } from './advanced-mode.ts';
import { isSameExpression } from './aliases.ts';
import {
  catalogueWithSamples,
  type Draft,
  expressionFor,
  messagesOfDraft,
  propertiesOfKey,
  startsProcess,
} from './draft.ts';
import { type Field, fieldsOf } from './fields.ts';
import { chooseField, freeName, setInitiates } from './simple-mode.ts';

/** An offer to correlate the element's message and another of its process by a field that their samples share. */
export interface Suggestion {
  field: Field;
  other: { placed: PlacedNode; message: MessageRef; field: Field };
  /** Whether the element comes before the other one, and so is the one that sets the key. */
  comesFirst: boolean;
}

const MOST_SUGGESTIONS = 2;
const IDENTIFIER = /(id|no|nr|number|code|ref|reference|key|ssn|token)$/i;

/** The ids of the nodes that a token can reach from here, with all that they contain. */
function idsAfter(start: PlacedNode): Set<string> {
  const reached = new Set<string>();
  for (let from: PlacedNode | undefined = start; from; from = from.parent) {
    const { flows, nodes } = from.container;
    const attached = nodes.flatMap(({ id, attachedTo }) => (attachedTo ? [{ source: attachedTo, target: id }] : []));
    const edges = Map.groupBy([...flows, ...attached], ({ source }) => source);
    const ids = new Set([from.node.id]);
    for (const id of ids) {
      for (const { target } of edges.get(id) ?? []) {
        ids.add(target);
        reached.add(target);
      }
    }
  }
  for (const { node, parent } of nodesOfProcess(start.file, start.process)) {
    const follows = parent ? reached.has(parent.node.id) : node.triggeredByEvent && startsProcess(start);
    if (follows) reached.add(node.id);
  }
  return reached;
}

function fieldsOfMessage(catalogue: Catalogue, { kind, name }: MessageRef): Field[] {
  const definition = definitionOf(catalogue, kind, name);
  return fieldsOf(definition, definition.samples[0]).filter(
    ({ value, type, inList }) => value && type !== 'boolean' && !inList,
  );
}

/** Zero for fields that do not look like one identifier. Equal amounts and currencies say nothing. */
function scoreOf(a: Field, b: Field): number {
  const sameName = a.name.toLowerCase() === b.name.toLowerCase();
  const identifies = IDENTIFIER.test(a.name) || IDENTIFIER.test(b.name);
  if (a.value !== b.value) return sameName && identifies && !/^(message)?id$/i.test(a.name) ? 2 : 0;
  const isDistinctive = /\d/.test(a.value!) && a.value!.length > 2 && (a.type === 'string' || a.type === 'int');
  if (!isDistinctive && !(sameName && identifies)) return 0;
  return 1 + Number(sameName) + 2 * Number(identifies) + Number(isDistinctive && a.type === 'string');
}

/** The best first, one for each field. The formats of the samples must be loaded. */
export function suggestionsFor(draft: Draft): Suggestion[] {
  const { placed } = draft;
  const catalogue = catalogueWithSamples(draft);
  const [own, ...more] = messagesOfDraft(draft);
  if (!own || more.length > 0) return [];
  const fields = fieldsOfMessage(catalogue, own);
  const byValue = Map.groupBy(fields, ({ value }) => value);
  const byName = Map.groupBy(fields, ({ name }) => name.toLowerCase());
  const after = idsAfter(placed);

  const scored: { suggestion: Suggestion; score: number }[] = [];
  for (const other of nodesOfProcess(placed.file, placed.process)) {
    const [message] = messagesOf(other.node);
    if (!message || (message.name === own.name && message.kind === own.kind)) continue;
    const comesFirst = !idsAfter(other).has(placed.node.id);
    if (comesFirst && !after.has(other.node.id)) continue;
    for (const theirs of fieldsOfMessage(catalogue, message)) {
      for (const field of [byValue.get(theirs.value)?.[0], byName.get(theirs.name.toLowerCase())?.[0]]) {
        const score = field ? scoreOf(field, theirs) : 0;
        // Joining an earlier message leaves the later ones free to join too.
        if (field && score > 0)
          scored.push({
            suggestion: { field, other: { placed: other, message, field: theirs }, comesFirst },
            score: score + (comesFirst ? 0 : 0.5),
          });
      }
    }
  }
  const ranked = scored.toSorted((a, b) => b.score - a.score).map(({ suggestion }) => suggestion);
  return [...Map.groupBy(ranked, ({ field }) => field).values()].slice(0, MOST_SUGGESTIONS).map(([best]) => best!);
}

function propertyReadBy(
  catalogue: Catalogue,
  { kind, name }: MessageRef,
  expression: Expression,
): CorrelationProperty | undefined {
  const alias = definitionOf(catalogue, kind, name).aliases.find((candidate) =>
    isSameExpression(candidate.expression, expression),
  );
  return catalogue.properties.find(({ id }) => id === alias?.property);
}

/** The earlier of the two elements initiates the key, unless the process has set it by then; the later one matches it. */
export function acceptSuggestion(draft: Draft, { field, other, comesFirst }: Suggestion): Draft {
  const { catalogue } = draft;
  const known =
    propertyReadBy(catalogue, other.message, other.field.expression) ??
    propertyReadBy(catalogue, messagesOfDraft(draft)[0]!, field.expression);
  // A namesake that the other message reads from elsewhere is another thing, so this field needs its own property.
  const namesake = catalogue.properties.find(({ name }) => name === field.name);
  const isTaken =
    namesake && expressionFor(definitionOf(catalogue, other.message.kind, other.message.name).aliases, namesake.id);
  const type = field.type === other.field.type ? field.type : 'string';
  const chosen = chooseField(
    draft,
    { ...field, type, name: isTaken ? freeName(catalogue.properties, field.name) : field.name },
    known,
  );

  const { key } = chosen.correlations[0]!;
  const first = comesFirst ? draft.placed : other.placed;
  const isSet = initiatorsOf(first, key).some(
    (initiator) => initiator.node !== draft.placed.node && idsAfter(initiator).has(first.node.id),
  );
  const alias = { property: propertiesOfKey(chosen.catalogue, key)[0]!, expression: other.field.expression };
  const mode = comesFirst || isSet ? 'match' : 'initiate';
  return {
    ...setInitiates(chosen, comesFirst && !isSet),
    partner: { placed: other.placed, message: other.message, key, mode, alias },
  };
}
