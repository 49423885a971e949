import { InputError } from '../../input-error.ts';
import type { PropertyType } from '../../values/property-type.ts';
import { type Catalogue, definitionOf, type MessageKind } from '../catalogue.ts';
import type { ProjectModel } from '../project.ts';
import { withDefinition } from './definitions.ts';
import { acceptName } from './names.ts';

/** A `ProjectEdit` that only replaces the catalogue. The new item's id is its trimmed name. */
export interface CatalogueEdit {
  catalogue: Catalogue;
}

export function createProperty(project: ProjectModel, typed: string, type: PropertyType): CatalogueEdit {
  const { catalogue } = project;
  const name = acceptName(project, 'property', typed);
  return { catalogue: { ...catalogue, properties: [...catalogue.properties, { id: name, name, type }] } };
}

export function acceptKeyProperties(catalogue: Catalogue, properties: string[]): string[] {
  if (properties.length === 0) throw new InputError('A key needs at least one property.');
  const unknown = properties.find((property) => !catalogue.properties.some(({ id }) => id === property));
  if (unknown !== undefined) throw new InputError(`There is no property "${unknown}".`);
  return [...new Set(properties)];
}

export function createKey(project: ProjectModel, typed: string, properties: string[]): CatalogueEdit {
  const { catalogue } = project;
  const name = acceptName(project, 'key', typed);
  const key = { id: name, name, properties: acceptKeyProperties(catalogue, properties) };
  return { catalogue: { ...catalogue, keys: [...catalogue.keys, key] } };
}

export function createMessage(project: ProjectModel, kind: MessageKind, typed: string): CatalogueEdit {
  const { catalogue } = project;
  return {
    catalogue: withDefinition(catalogue, kind, definitionOf(catalogue, kind, acceptName(project, kind, typed))),
  };
}

export function createConversation(project: ProjectModel, typed: string): CatalogueEdit {
  const { catalogue } = project;
  const name = acceptName(project, 'conversation', typed);
  return { catalogue: { ...catalogue, conversations: [...catalogue.conversations, name] } };
}
