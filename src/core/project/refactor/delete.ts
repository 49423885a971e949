import { type Catalogue, type CorrelationKey, definitionsOf } from '../catalogue.ts';
import type { ProjectEdit } from '../edit.ts';
import type { ProjectModel } from '../project.ts';
import { elementUsagesOf, type Item } from '../usages.ts';
import { mapMessageAliases, withAlias } from './definitions.ts';
import { editOf, editUsers, withoutProperties } from './element-edits.ts';

/** The keys that have no other property, and so go with it. */
export function keysOnlyOf({ keys }: Catalogue, property: string): CorrelationKey[] {
  return keys.filter(({ properties }) => properties.length === 1 && properties[0] === property);
}

function deleteProperty(project: ProjectModel, id: string): ProjectEdit {
  const { catalogue } = project;
  const emptied = new Set(keysOnlyOf(catalogue, id).map((key) => key.id));
  const gone: Item[] = [{ kind: 'property', id }, ...emptied.values().map((key): Item => ({ kind: 'key', id: key }))];
  const users = new Set(gone.flatMap((item) => elementUsagesOf(project, item)).map(({ placed }) => placed));
  return {
    catalogue: {
      ...mapMessageAliases(catalogue, (aliases) => withAlias(aliases, id, undefined)),
      properties: catalogue.properties.filter((property) => property.id !== id),
      keys: catalogue.keys
        .filter((key) => !emptied.has(key.id))
        .map((key) => ({ ...key, properties: key.properties.filter((property) => property !== id) })),
    },
    elements: [...users].map((placed) =>
      editOf(placed, {
        correlations: placed.node.correlations
          .filter(({ key }) => !emptied.has(key))
          .map((correlation) => withoutProperties(correlation, (property) => property === id)),
      }),
    ),
  };
}

/** Removes the item and what refers to it in the catalogue and the diagrams. Scenarios stay as they were written. */
export function deleteItem(project: ProjectModel, item: Item): ProjectEdit {
  const { catalogue } = project;
  const { kind, id } = item;
  switch (kind) {
    case 'property':
      return deleteProperty(project, id);
    case 'key':
      return {
        catalogue: { ...catalogue, keys: catalogue.keys.filter((key) => key.id !== id) },
        elements: editUsers(project, item, (node) => ({
          correlations: node.correlations.filter(({ key }) => key !== id),
        })),
      };
    case 'conversation':
      return {
        catalogue: { ...catalogue, conversations: catalogue.conversations.filter((name) => name !== id) },
        elements: editUsers(project, item, () => ({ conversation: undefined })),
      };
    default:
      return {
        catalogue: { ...catalogue, [`${kind}s`]: definitionsOf(catalogue, kind).filter(({ name }) => name !== id) },
        renames: [{ kind, from: id }],
      };
  }
}
