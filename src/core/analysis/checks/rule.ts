import type { Catalogue } from '../../project/catalogue.ts';
import type { Diagram } from '../../project/diagram.ts';
import type { ProjectEdit } from '../../project/edit.ts';
import { labelOf, type PlacedNode, placeOf } from '../../project/elements.ts';
import type { Problem } from '../../project/problem.ts';
import type { Project } from '../../project/project.ts';
import type { Item } from '../../project/usages.ts';

/** What a rule reports. `title` says what is wrong, and `detail` what follows from it. */
export interface Finding extends Omit<Problem, 'text'> {
  title: string;
  detail?: string;
  /** Process and element, in words. */
  place?: string;
  /** The id of the element's process. */
  process?: string;
  /** What it is about, when that is no element. */
  item?: Item;
  /** The offending text, which narrows the line down within the element. */
  quote?: string;
}

/** Its findings are kept for as long as the diagram and the catalogue stay the same. */
export type DiagramRule = (diagram: Diagram, catalogue: Catalogue) => Iterable<Finding>;
export type ProjectRule = (project: Project) => Iterable<Finding>;

export const at = (placed: PlacedNode): Pick<Finding, 'file' | 'element' | 'place' | 'process'> => ({
  file: placed.file,
  element: placed.node.id,
  process: placed.process.id,
  place: `${placeOf(placed)} › ${labelOf(placed.node)}`,
});

/** The edit is made when it is read, because few fixes ever are. */
export const fixBy = (label: string, make: () => ProjectEdit): Finding['fix'] => ({
  label,
  get edit() {
    return make();
  },
});
