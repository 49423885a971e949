import { type Alias, definitionsOf } from '../catalogue.ts';
import type { Correlation } from '../diagram.ts';
import type { ProjectEdit } from '../edit.ts';
import type { Project } from '../project.ts';
import type { Item } from '../usages.ts';
import { mapMessageAliases } from './definitions.ts';
import { editUsers } from './element-edits.ts';
import { withLoggedNameKept } from './logged-names.ts';
import { acceptName } from './names.ts';
import { refersTo, rewriteScenarios } from './scenario-edits.ts';

export const withKeyRenamed = (correlations: Correlation[], from: string, to: string): Correlation[] =>
  correlations.map((use) => (use.key === from ? { ...use, key: to } : use));

/**
 * Renames an item in the catalogue, every diagram and every scenario. The id of a key or property follows its
 * name, so that the files read as the screen does. Throws an `InputError` when the name is refused.
 */
export function renameItem(project: Project, item: Item, typed: string): ProjectEdit {
  const { catalogue } = project;
  const { kind, id: from } = item;
  const to = acceptName(project, kind, typed, from);
  const renamed = (id: string) => (id === from ? to : id);
  const renamedEntry = <Entry extends { id: string }>(entry: Entry) =>
    entry.id === from ? { ...entry, id: to, name: to } : entry;
  const renamedAliases = (aliases: Alias[]) =>
    aliases.map((alias) => ({ ...alias, property: renamed(alias.property) }));

  switch (kind) {
    case 'key':
      return {
        catalogue: { ...catalogue, keys: catalogue.keys.map(renamedEntry) },
        elements: editUsers(project, item, ({ correlations }) => ({
          correlations: withKeyRenamed(correlations, from, to),
        })),
      };
    case 'property':
      return {
        catalogue: {
          ...mapMessageAliases(catalogue, renamedAliases),
          properties: catalogue.properties.map(renamedEntry),
          keys: catalogue.keys.map((key) => ({ ...key, properties: key.properties.map(renamed) })),
        },
        elements: editUsers(project, item, ({ correlations }) => ({
          correlations: correlations.map((use) => ({
            ...use,
            aliases: renamedAliases(use.aliases),
            bindings: renamedAliases(use.bindings),
          })),
        })),
      };
    case 'conversation':
      return {
        catalogue: { ...catalogue, conversations: catalogue.conversations.map(renamed) },
        elements: editUsers(project, item, () => ({ conversation: to })),
      };
    default: {
      const definitions = definitionsOf(catalogue, kind).map((entry) => ({ ...entry, name: renamed(entry.name) }));
      const isUsage = refersTo(project, { kind, name: from });
      return {
        catalogue: { ...catalogue, [`${kind}s`]: definitions },
        renames: [{ kind, from, to }],
        files: withLoggedNameKept(
          project.files,
          rewriteScenarios(project, from, (reference, all) => (isUsage(reference, all) ? to : undefined)),
          from,
          to,
        ),
      };
    }
  }
}
