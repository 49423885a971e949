import type { Recording } from '../../../../core/scenario/recording/action.ts';
import type { Settings } from '../../../worker/simulation/status.ts';
import { readProjectData, writeProjectData } from '../../../storage/project-data.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import type { RunState } from './store.ts';

const NAME = 'run';
const FORMAT = 1;

export interface SavedRun extends Settings {
  format: number;
  recording: Recording;
  position: number | 'end';
  length: number;
}

export function savedRunOf(run: RunState): SavedRun | undefined {
  const { recording, speed, breakpoints, length, isAtEnd, state } = run;
  // Work that may be what froze or crashed the page is not taken up again unasked.
  const position = run.work ? run.actionStart : isAtEnd || state === 'playing' ? 'end' : run.position;
  return recording && { format: FORMAT, recording, speed, breakpoints, length, position };
}

export async function readRun(projectId: string): Promise<SavedRun | undefined> {
  const saved = (await readProjectData(projectId, NAME)) as SavedRun | undefined;
  return saved?.format === FORMAT ? saved : undefined;
}

let written: SavedRun | undefined;

/** A tab that does not write the project does not write its run either. */
export async function writeRun(projectId: string, run: RunState): Promise<void> {
  const saved = savedRunOf(run);
  if (!saved || useWorkspace.getState().readOnly) return;
  const fields = ['recording', 'position', 'speed', 'breakpoints'] as const;
  if (fields.every((field) => saved[field] === written?.[field])) return;
  written = saved;
  await writeProjectData(projectId, NAME, saved);
}
