import { firstFree } from '../../../../core/first-free.ts';
import { applyProjectEdit, currentProject } from '../../../workspace/edits.ts';
import { emptyScenario } from '../../projects/templates.ts';
import { useVerify } from '../store.ts';

const LONGEST_STEM = 60;

/** Writes over no other file, and returns the path. */
export async function addScenario(name: string, text: string): Promise<string> {
  const taken = new Set(Object.keys((await currentProject()).files).map((path) => path.toLowerCase()));
  const stem = (name.toLowerCase().match(/[\p{L}\d]+/gu) ?? ['scenario']).join('-').slice(0, LONGEST_STEM);
  const pathOf = (free: string): string => `scenarios/${free}.scenario.yaml`;
  const path = pathOf(firstFree(stem, '-', (other) => taken.has(pathOf(other))));
  await applyProjectEdit('New scenario', { files: { [path]: text } });
  return path;
}

export const editScenario = (file: string, line?: number): void =>
  useVerify.setState({ selected: file, editing: { line } });

export async function newScenario(): Promise<void> {
  editScenario(await addScenario('New scenario', emptyScenario('New scenario')));
}
