import { setMode } from '../../workspace/navigation.ts';
import { useWorkspace } from '../../workspace/store.ts';

export interface ScenarioToOpen {
  file: string;
  /** The project's file without it. */
  text?: string;
  /** Takes the place of the scenario's own. */
  rules?: string;
  /** The run stands after the last step that begins at or before this line; at its end without it. */
  line?: number;
}

/** Makes the scenario the run, and shows it. */
export async function openInSimulate({ file, line, rules, ...given }: ScenarioToOpen): Promise<void> {
  const text = given.text ?? useWorkspace.getState().project.files[file]!;
  const [{ parseScenario }, { startOver }, { scenarioAction }] = await Promise.all([
    import('../../../core/scenario/parse.ts'),
    import('./run/actions.ts'),
    import('./volume/scenario-action.ts'),
  ]);
  const scenario = parseScenario(file, text);
  setMode('simulate');
  await startOver(
    `${scenario.name} has taken the place of your run.`,
    { rules: rules ?? scenario.rules ?? 'safe', clock: scenario.clock, actions: [scenarioAction(file, text)] },
    line === undefined ? 'end' : { line },
  );
}
