import { InputError } from '../../../../core/input-error.ts';
import { parseScenario } from '../../../../core/scenario/parse.ts';
import { printScenario, type StepDraft } from '../../../../core/scenario/print.ts';
import type { ScenarioAction } from '../../../../core/scenario/recording/action.ts';
import { logsNamedIn } from '../../../../core/scenario/volume/logs.ts';
import { useWorkspace } from '../../../workspace/store.ts';

/** The action takes its logs along as they are now, so that the run stays the same when one is edited or removed. */
export function scenarioAction(file: string, text: string): ScenarioAction {
  const logs = Object.entries(logsNamedIn(parseScenario(file, text), useWorkspace.getState().project.files));
  return { kind: 'scenario', file, text, logs: Object.fromEntries(logs.map(([log, rows]) => [log, new Blob([rows])])) };
}

/** A dialog's step. Its faults have no line, since the user never sees its text. */
export function stepAction(title: string, step: StepDraft): ScenarioAction {
  try {
    return scenarioAction(title, printScenario({ name: title, steps: [step] }));
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason) : error;
  }
}
