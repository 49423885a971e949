import { CircleDot, CircleOff } from 'lucide-react';
import { labelOf, nodesOf } from '../../../../core/project/elements.ts';
import type { MenuAction } from '../../../ui/menu.tsx';
import { type Selection, useWorkspace } from '../../../workspace/store.ts';
import { configure } from '../run/actions.ts';
import { useRun } from '../run/store.ts';

/** `undefined` for what is no flow node. */
export function labelAt({ file, element }: Selection): string | undefined {
  const diagrams = useWorkspace.getState().project.diagrams.filter((diagram) => diagram.file === file);
  const placed = nodesOf({ diagrams }).find(({ node }) => node.id === element);
  return placed && labelOf(placed.node);
}

/** Sets or removes the breakpoint at a flow node. */
export function breakpointAction(at: Selection): MenuAction | undefined {
  const label = labelAt(at);
  if (label === undefined) return undefined;
  const { breakpoints } = useRun.getState();
  const others = breakpoints.elements.filter(({ file, element }) => file !== at.file || element !== at.element);
  const isSet = others.length < breakpoints.elements.length;
  return {
    label: isSet ? `Do not stop at ${label}` : `Stop at ${label}`,
    icon: isSet ? CircleOff : CircleDot,
    onAction: () => configure({ breakpoints: { ...breakpoints, elements: isSet ? others : [...others, at] } }),
  };
}
