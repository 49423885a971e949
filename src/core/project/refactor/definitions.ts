import type { Expression } from '../../expressions/expression.ts';
import {
  type Alias,
  type Catalogue,
  definitionOf,
  definitionsOf,
  type MessageDefinition,
  type MessageKind,
} from '../catalogue.ts';
import type { MessageRef } from '../elements.ts';

/** Replaces the definition of that name, or adds it. */
export function withDefinition(catalogue: Catalogue, kind: MessageKind, definition: MessageDefinition): Catalogue {
  const listed = definitionsOf(catalogue, kind);
  const index = listed.findIndex(({ name }) => name === definition.name);
  return { ...catalogue, [`${kind}s`]: index < 0 ? [...listed, definition] : listed.with(index, definition) };
}

/** Sets the alias of a property in its place; without an expression, removes it. */
export function withAlias(aliases: Alias[], property: string, expression: Expression | undefined): Alias[] {
  const index = aliases.findIndex((alias) => alias.property === property);
  const replacement = expression ? [{ property, expression }] : [];
  return index < 0 ? [...aliases, ...replacement] : aliases.toSpliced(index, 1, ...replacement);
}

export function withMessageAlias(
  catalogue: Catalogue,
  { kind, name }: MessageRef,
  property: string,
  expression: Expression | undefined,
): Catalogue {
  const definition = definitionOf(catalogue, kind, name);
  return withDefinition(catalogue, kind, {
    ...definition,
    aliases: withAlias(definition.aliases, property, expression),
  });
}

export function mapMessageAliases(catalogue: Catalogue, change: (aliases: Alias[]) => Alias[]): Catalogue {
  const changed = (definition: MessageDefinition) => ({ ...definition, aliases: change(definition.aliases) });
  return { ...catalogue, messages: catalogue.messages.map(changed), signals: catalogue.signals.map(changed) };
}
