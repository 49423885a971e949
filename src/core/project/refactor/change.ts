import { InputError } from '../../input-error.ts';
import type { PropertyType } from '../../values/property-type.ts';
import type { Catalogue, CorrelationKey, CorrelationProperty } from '../catalogue.ts';
import type { ProjectEdit } from '../edit.ts';
import type { Project, ProjectModel } from '../project.ts';
import type { CatalogueEdit } from './create.ts';
import { editUsers, withoutProperties } from './element-edits.ts';
import { renameItem, withKeyRenamed } from './rename.ts';

export function retypeProperty({ catalogue }: ProjectModel, id: string, type: PropertyType): CatalogueEdit {
  const properties = catalogue.properties.map((property) => (property.id === id ? { ...property, type } : property));
  return { catalogue: { ...catalogue, properties } };
}

function acceptKeyProperties(catalogue: Catalogue, properties: string[]): string[] {
  if (properties.length === 0) throw new InputError('A key needs at least one property.');
  const unknown = properties.find((property) => !catalogue.properties.some(({ id }) => id === property));
  if (unknown !== undefined) throw new InputError(`There is no property "${unknown}".`);
  return [...new Set(properties)];
}

/** Elements lose their own aliases and bindings for the properties that leave the key. */
export function setKeyProperties(project: ProjectModel, id: string, chosen: string[]): ProjectEdit {
  const { catalogue } = project;
  const properties = acceptKeyProperties(catalogue, chosen);
  const isGone = (property: string) => !properties.includes(property);
  return {
    catalogue: { ...catalogue, keys: catalogue.keys.map((key) => (key.id === id ? { ...key, properties } : key)) },
    elements: editUsers(project, { kind: 'key', id }, ({ correlations }) => ({
      correlations: correlations.map((use) => (use.key === id ? withoutProperties(use, isGone) : use)),
    })),
  };
}

/** Gives the property with this id its type and its name, in one edit. */
export function changeProperty(project: Project, { id, name, type }: CorrelationProperty): ProjectEdit {
  const retyped = retypeProperty(project, id, type);
  const keepsName = project.catalogue.properties.some((property) => property.id === id && property.name === name);
  return keepsName ? retyped : renameItem({ ...project, ...retyped }, { kind: 'property', id }, name);
}

/** Gives the key with this id its properties and its name, in one edit. */
export function changeKey(project: Project, { id, name, properties }: CorrelationKey): ProjectEdit {
  const changed = setKeyProperties(project, id, properties);
  if (project.catalogue.keys.some((key) => key.id === id && key.name === name)) return changed;
  return {
    catalogue: renameItem({ ...project, catalogue: changed.catalogue! }, { kind: 'key', id }, name).catalogue,
    elements: changed.elements!.map((edit) => ({
      ...edit,
      changes: { correlations: withKeyRenamed(edit.changes.correlations!, id, name.trim()) },
    })),
  };
}

/** Names a flow node or a process. A process shows its name on its pool, so that follows. */
export function renameElement({ diagrams }: ProjectModel, file: string, element: string, name: string): ProjectEdit {
  const pools = diagrams.find((diagram) => diagram.file === file)?.pools.filter(({ process }) => process === element);
  const ids = [element, ...(pools ?? []).map(({ id }) => id)];
  return { elements: ids.map((id) => ({ file, element: id, changes: { name } })) };
}
