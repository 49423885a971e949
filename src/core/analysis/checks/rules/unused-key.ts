import { nodesOf } from '../../../project/elements.ts';
import { CATALOGUE_FILE, type ProjectModel } from '../../../project/project.ts';
import { deleteItem } from '../../../project/refactor/delete.ts';
import { type Finding, fixBy } from '../rule.ts';

export function* unusedKey(project: ProjectModel): Generator<Finding> {
  const used = new Set(nodesOf(project).flatMap(({ node }) => node.correlations.map(({ key }) => key)));
  for (const { id, name } of project.catalogue.keys) {
    if (used.has(id)) continue;
    const item = { kind: 'key', id } as const;
    yield {
      code: 'unused-key',
      severity: 'info',
      file: CATALOGUE_FILE,
      item,
      title: `No element uses the key ${name}`,
      fix: fixBy(`Delete ${name}`, () => deleteItem(project, item)),
    };
  }
}
