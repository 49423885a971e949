import { type Action, onModel, type Recording } from '../../../../core/scenario/recording/action.ts';
import type { Acted, Destination, Settings } from '../../../worker/simulation/status.ts';
import { notify } from '../../../workspace/notices.ts';
import { selectInRun } from '../selection.ts';
import { call, currentModel, replaceRun, report, tryTo } from './session.ts';
import { type RunState, useRun } from './store.ts';

function offerUndo(text: string, { recording, position, isAtEnd }: RunState): void {
  if (!recording?.actions.length) return;
  notify(text, { label: 'Undo', run: () => replaceRun(recording, isAtEnd ? 'end' : position) });
}

/** Does and records the action. One that cannot be done is rejected with the reason, and changes nothing. */
export async function act(action: Action): Promise<Acted> {
  const before = useRun.getState();
  const acted = await call((service) => service.act(action));
  if (before.position < before.length) offerUndo('The run goes on from here, without the later steps.', before);
  return acted;
}

export const perform = (action: Action): void => tryTo(() => act(action));

export async function startOver(text: string, run: Omit<Recording, 'model'>, to?: Destination): Promise<void> {
  await call(() => Promise.resolve());
  const before = useRun.getState();
  selectInRun(undefined);
  await replaceRun({ ...run, model: currentModel() }, to);
  offerUndo(text, before);
}

const recording = (): Recording => useRun.getState().recording!;

export const reset = (): void =>
  tryTo(() => startOver('The run was reset.', { rules: recording().rules, actions: [] }));
export const setRules = (rules: string): void => tryTo(() => replaceRun({ ...recording(), rules }));
export const replayOnNewModel = (): void => tryTo(() => replaceRun(onModel(recording(), currentModel())));
export const seek = (position: number): Promise<void> => call((service) => service.seek(position)).catch(report);
export const step = (by: 1 | -1): void => tryTo(() => call((service) => service.step(by)));
export const setPlaying = (isPlaying: boolean): void => tryTo(() => call((service) => service.setPlaying(isPlaying)));

export function configure(change: Partial<Settings>): void {
  useRun.setState(change);
  const { speed, breakpoints } = useRun.getState();
  tryTo(() => call((service) => service.configure({ speed, breakpoints })));
}
