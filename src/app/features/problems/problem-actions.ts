import { InputError } from '../../../core/input-error.ts';
import { fixInWorker } from '../../worker/checks-client.ts';
import type { ListedProblem } from '../../worker/checks-worker.ts';
import { applyProjectEdit, currentProject, undo } from '../../workspace/edits.ts';
import { useHistory } from '../../workspace/history.ts';
import { openFile, requestPanel, reveal } from '../../workspace/navigation.ts';
import { notify } from '../../workspace/notices.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { selectItem } from '../structure/store.ts';

/** A note of an import may be about a file that the project did not keep. */
export const canShow = ({ file }: ListedProblem): boolean => Object.hasOwn(useWorkspace.getState().project.files, file);

export function showProblem({ file, element, item, line }: ListedProblem): void {
  if (item) {
    selectItem(item);
    requestPanel('left', 'show');
  } else if (element === undefined) openFile(file, line);
  else reveal(file, element);
}

/** The fix is worked out again from the project as it is now, so that it cannot write over a newer edit. */
export async function fixProblem(problem: ListedProblem): Promise<void> {
  const checked = await currentProject();
  const edit = await fixInWorker(checked, problem);
  if (!edit) return notify('This problem is gone, so nothing was changed.');
  await applyProjectEdit(problem.fixLabel!, (project) => {
    if (project !== checked) throw new InputError('The project has just changed. Press Fix again.');
    return edit;
  });
  const step = useHistory.getState().done.at(-1);
  const undoFix = (): unknown =>
    useHistory.getState().done.at(-1) === step ? undo() : notify('There are newer edits. Undo goes back through them.');
  notify(`Fixed: ${problem.fixLabel}`, { label: 'Undo fix', run: undoFix });
}
