// How the Replay dialog reads each log. It stays until another project is opened.
import { create } from 'zustand';
import { InputError } from '../../../../core/input-error.ts';
import { decodeFile } from '../../../../core/project/decode.ts';
import { sizeGuard } from '../../../../core/project/limits.ts';
import { freePath } from '../../../../core/project/paths.ts';
import { isLogFile, LOG_FOLDER } from '../../../../core/project/project.ts';
import type { ColumnOutline } from '../../../../core/scenario/volume/log/survey.ts';
import type { Mapping } from '../../../../core/scenario/volume/steps.ts';
import { applyProjectEdit } from '../../../workspace/edits.ts';
import { useWorkspace } from '../../../workspace/store.ts';

export interface Choices extends Omit<Mapping, 'columns'> {
  /** By column, where it is not what the outline suggests. */
  targets?: ReadonlyMap<string, string>;
}

export const useReplay = create<{ chosen?: string; choices: ReadonlyMap<string, Choices> }>(() => ({
  choices: new Map(),
}));

export function choose(log: string, change: Choices): void {
  useReplay.setState(({ choices }) => ({ choices: new Map(choices).set(log, { ...choices.get(log), ...change }) }));
}

/** Copies the file into the project, unless that has it already. */
export async function addLog(file: File): Promise<void> {
  const name = file.name
    .replace(/^\.+/, '')
    .replace(/\.txt$/i, '.csv')
    .replace(/\.json$/i, '.jsonl');
  if (!isLogFile(LOG_FOLDER + name))
    throw new InputError('save the log as CSV or as JSON Lines first', { file: file.name });
  const { files } = useWorkspace.getState().project;
  const count = sizeGuard();
  for (const [path, { length }] of Object.entries(files)) count(path, length);
  count(file.name, file.size);
  const text = decodeFile(file.name, await file.bytes());
  const isTaken = (path: string): boolean =>
    files[path] !== text && Object.keys(files).some((one) => one.toLowerCase() === path.toLowerCase());
  const chosen = freePath(LOG_FOLDER + name, isTaken);
  await applyProjectEdit(`Add ${chosen}`, { files: { [chosen]: text } });
  useReplay.setState({ chosen });
}

export const withTargets = (outline: ColumnOutline[], { targets }: Choices): ColumnOutline[] =>
  outline.map((one) => ({ ...one, target: targets?.get(one.column) ?? one.target }));

/** Throws an `InputError` where the columns contradict each other. */
export function mappingOf(outline: ColumnOutline[], choices: Choices): Mapping {
  const { names, message, dates, decimal } = choices;
  const columns = new Map<string, string>();
  for (const { column, target } of withTargets(outline, choices)) {
    if (columns.has(target)) throw new InputError(`"${columns.get(target)}" and "${column}" both give ${target}.`);
    if (target) columns.set(target, column);
  }
  return {
    columns: Object.fromEntries(columns),
    message: columns.has('name') ? undefined : message,
    names,
    dates,
    decimal,
  };
}

useWorkspace.subscribe(({ projectId }, before) => {
  if (projectId !== before.projectId) useReplay.setState(useReplay.getInitialState(), true);
});
