import type { Problem } from '../../../core/project/problem.ts';
import { reveal } from '../../workspace/navigation.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { closeTransfer } from './store.ts';

/** Leaves the dialog for the note's element, if the open project has its file. */
export function goToNote({ file, element }: Problem): (() => void) | undefined {
  if (!Object.hasOwn(useWorkspace.getState().project.files, file)) return undefined;
  return () => {
    closeTransfer();
    reveal(file, element);
  };
}
