import type { Correlation, FlowNode } from '../diagram.ts';
import type { ElementChanges, ElementEdit } from '../edit.ts';
import type { PlacedNode } from '../elements.ts';
import type { ProjectModel } from '../project.ts';
import { elementUsagesOf, type Item } from '../usages.ts';

export const editOf = ({ file, node }: PlacedNode, changes: ElementChanges): ElementEdit => ({
  file,
  element: node.id,
  changes,
});

export function editUsers(
  project: ProjectModel,
  item: Item,
  change: (node: FlowNode) => ElementChanges,
): ElementEdit[] {
  return elementUsagesOf(project, item).map(({ placed }) => editOf(placed, change(placed.node)));
}

export function withoutProperties(correlation: Correlation, isGone: (property: string) => boolean): Correlation {
  return {
    ...correlation,
    aliases: correlation.aliases.filter(({ property }) => !isGone(property)),
    bindings: correlation.bindings.filter(({ property }) => !isGone(property)),
  };
}
