import type { FlowNode } from '../../../core/project/diagram.ts';
import type { ElementChanges, ProjectEdit } from '../../../core/project/edit.ts';
import type { PlacedNode } from '../../../core/project/elements.ts';
import type { Project } from '../../../core/project/project.ts';
import { applyProjectEdit } from '../../workspace/edits.ts';
import { notifyFailure } from '../../workspace/notices.ts';
import type { Selection } from '../../workspace/store.ts';
import { findNode, findSubject } from './subject.ts';

/** Whether the edit was made. The user has been told why not. */
export type Saved = Promise<boolean>;

export async function save(label: string, edit: (project: Project) => ProjectEdit): Saved {
  try {
    await applyProjectEdit(label, edit);
    return true;
  } catch (error) {
    notifyFailure(error);
    return false;
  }
}

/** A field may save as it leaves the screen, when its element has been deleted. Nothing changes then. */
export function editElement(label: string, target: Selection, changes: ElementChanges): Saved {
  return save(label, (project) => (findSubject(project, target) ? { elements: [{ ...target, changes }] } : {}));
}

/** A function is given the node as earlier edits have left it, so that two quick edits of one list both count. */
export function editNode(
  label: string,
  { file, node }: PlacedNode,
  change: ElementChanges | ((node: FlowNode) => ElementChanges),
): Saved {
  const target = { file, element: node.id };
  return save(label, (project) => {
    const current = findNode(project, target)?.node;
    return current
      ? { elements: [{ ...target, changes: typeof change === 'function' ? change(current) : change }] }
      : {};
  });
}
