import type { Expression } from '../../expressions/expression.ts';
import { type Alias, type Catalogue, definitionOf, type MessageDefinition } from '../catalogue.ts';
import type { Correlation, CorrelationMode, EventDefinition } from '../diagram.ts';
import { labelOf, type MessageRef, messagesOf, type PlacedNode } from '../elements.ts';
import type { ProjectModel } from '../project.ts';
import { withDefinition } from '../refactor/definitions.ts';

export type AliasPlace = 'message' | 'element';
export type Samples = Pick<MessageDefinition, 'format' | 'samples' | 'sampleHeaders'>;

/** An element's correlation definition while it is edited. Nothing reaches the project before `editOfDraft`. */
export interface Draft {
  /** As it was when editing began. */
  project: ProjectModel;
  placed: PlacedNode;
  /** With the keys and properties made since. */
  catalogue: Catalogue;
  /** Their `aliases` hold all that was typed, also what will be stored on the message. */
  correlations: Correlation[];
  /** Where the user chose to keep a property's alias. */
  places: ReadonlyMap<string, AliasPlace>;
  /** What was made without being asked for. It is dropped unless the element ends up using it. */
  implied: { keys: string[]; properties: string[] };
  /** What simple mode holds until a property is chosen. */
  pending: { mode: CorrelationMode; alias?: Expression };
  /** The name for an element that has no message yet. */
  newMessage?: string;
  /** Edited samples, and the message that they were written for. */
  samples?: { of: string; edited: Samples };
  /** The other half of an accepted suggestion. */
  partner?: { placed: PlacedNode; message: MessageRef; key: string; mode: CorrelationMode; alias: Alias };
}

const lacksName = (event: EventDefinition): event is EventDefinition & Pick<MessageRef, 'kind'> =>
  (event.kind === 'message' || event.kind === 'signal') && event.name === undefined;

export const startsProcess = ({ node, parent }: PlacedNode): boolean =>
  !parent && (node.type === 'startEvent' || node.instantiate === true);

export function startDraft(project: ProjectModel, placed: PlacedNode): Draft {
  const { node } = placed;
  return {
    project,
    placed,
    catalogue: project.catalogue,
    correlations: node.correlations,
    places: new Map(),
    implied: { keys: [], properties: [] },
    pending: { mode: startsProcess(placed) ? 'initiate' : 'match' },
    newMessage: messagesOf(node).length === 0 && node.events.some(lacksName) ? labelOf(node) : undefined,
  };
}

export function eventsOfDraft({ placed: { node }, newMessage }: Draft): EventDefinition[] {
  const name = newMessage?.trim();
  const unnamed = node.events.find(lacksName);
  return name && unnamed ? node.events.map((event) => (event === unnamed ? { ...unnamed, name } : event)) : node.events;
}

export const messagesOfDraft = (draft: Draft): MessageRef[] =>
  messagesOf({ ...draft.placed.node, events: eventsOfDraft(draft) });

/** The catalogue with the edited samples. They follow a new message's name, but never replace another's samples. */
export function catalogueWithSamples(draft: Draft): Catalogue {
  const { catalogue, samples } = draft;
  const [message] = messagesOfDraft(draft);
  if (!message || !samples) return catalogue;
  const definition = definitionOf(catalogue, message.kind, message.name);
  if (samples.of !== message.name && definition.samples.length > 0) return catalogue;
  return withDefinition(catalogue, message.kind, { ...definition, ...samples.edited });
}

export const propertiesOfKey = ({ keys }: Catalogue, key: string): string[] =>
  keys.find(({ id }) => id === key)?.properties ?? [];

export const expressionFor = (aliases: Alias[], property: string): Expression | undefined =>
  aliases.find((alias) => alias.property === property)?.expression;
