import { CATALOGUE_FILE, type ProjectModel } from '../../../project/project.ts';
import { findMeant, indexOf } from '../catalogue-index.ts';
import { type Finding, fixBy } from '../rule.ts';

export function* unknownProperty({ catalogue }: ProjectModel): Generator<Finding> {
  for (const key of catalogue.keys) {
    const where = { severity: 'error', file: CATALOGUE_FILE, item: { kind: 'key', id: key.id } } as const;
    if (key.properties.length === 0) {
      yield {
        code: 'empty-key',
        ...where,
        title: `The key ${key.name} has no property`,
        detail: 'Give it at least one.',
      };
    }
    for (const written of key.properties.filter((id) => !indexOf(catalogue).property.has(id))) {
      const meant = findMeant(catalogue.properties, written);
      yield {
        code: 'unknown-property',
        ...where,
        title: `The key ${key.name} has the property ${written}, which the project does not have`,
        detail: meant
          ? `The id of the property ${meant.name} is "${meant.id}".`
          : 'Create the property, or take it out of the key.',
        fix:
          meant &&
          fixBy(`Use ${meant.name}`, () => {
            const properties = [...new Set(key.properties.map((id) => (id === written ? meant.id : id)))];
            const keys = catalogue.keys.map((other) => (other === key ? { ...key, properties } : other));
            return { catalogue: { ...catalogue, keys } };
          }),
      };
    }
  }
}
