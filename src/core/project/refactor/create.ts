import type { PropertyType } from '../../values/property-type.ts';
import type { Catalogue } from '../catalogue.ts';
import type { ProjectModel } from '../project.ts';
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

export function createConversation(project: ProjectModel, typed: string): CatalogueEdit {
  const { catalogue } = project;
  const name = acceptName(project, 'conversation', typed);
  return { catalogue: { ...catalogue, conversations: [...catalogue.conversations, name] } };
}
