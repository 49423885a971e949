import { applyEdit } from '../../../apply-edit.ts';
import { openProject } from '../../../open-project.ts';
import { projectFiles } from '../../../testing/index.ts';
import { definitionOf } from '../../catalogue.ts';
import { nodesOf } from '../../elements.ts';
import { editOfDraft } from '../draft-edit.ts';
import { startDraft } from '../draft.ts';

const placedIn = (project, id) => nodesOf(project).find(({ node }) => node.id === id);

export async function draftOf(spec, element) {
  const project = await openProject(projectFiles(spec));
  return startDraft(project, placedIn(project, element));
}

/** The project after OK, as it is read back from its files. */
export async function stored(draft) {
  const project = await openProject((await applyEdit(draft.project, editOfDraft(draft))).files);
  return { ...project, node: (id) => placedIn(project, id).node };
}

export const aliasTexts = (catalogue, message) =>
  Object.fromEntries(
    definitionOf(catalogue, 'message', message).aliases.map(({ property, expression }) => [property, expression.text]),
  );
