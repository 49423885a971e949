import type { PropertyType } from '../../values/property-type.ts';
import type { ProjectEdit } from '../edit.ts';
import type { ProjectModel } from '../project.ts';
import { acceptKeyProperties, type CatalogueEdit } from './create.ts';
import { editUsers, withoutProperties } from './element-edits.ts';

export function retypeProperty({ catalogue }: ProjectModel, id: string, type: PropertyType): CatalogueEdit {
  const properties = catalogue.properties.map((property) => (property.id === id ? { ...property, type } : property));
  return { catalogue: { ...catalogue, properties } };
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
