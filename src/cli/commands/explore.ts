import { resolve } from 'node:path';
import { Explorer } from '../../core/analysis/explore/explore.ts';
import { InputError } from '../../core/input-error.ts';
import type { Invocation, Outcome } from '../command.ts';
import { explorationLines } from '../print-exploration.ts';
import { readProject } from '../read-project.ts';
import { readScenario } from '../read-scenarios.ts';
import { writeResult } from '../write-folder.ts';

export default async function explore({ positionals: [path, file], options }: Invocation): Promise<Outcome> {
  const { rules, save, 'max-states': most } = options as Record<string, string | undefined>;
  const { repeat, lose, double } = options as Record<string, boolean | undefined>;
  if (most !== undefined && !/^[1-9]\d*$/.test(most))
    throw new InputError('--max-states must be a whole number from 1');
  if (save !== undefined && resolve(save) === resolve(file!)) {
    throw new InputError('--save would write over the scenario that is explored', { file: save });
  }
  const project = await readProject(path!);
  const scenario = await readScenario(project, file!);
  const maxStates = most === undefined ? undefined : Number(most);
  const exploration = new Explorer(project, scenario, { rules, repeat, lose, double, maxStates }).finish();

  const [shortest] = exploration.failures;
  const saved = shortest ? save : undefined;
  if (saved !== undefined) writeResult(saved, shortest!.scenario);
  return {
    // A search that was cut short has shown nothing, and must not let a build pass.
    failed: !!shortest || !exploration.complete,
    json: exploration,
    text: () => explorationLines(exploration, saved).join('\n'),
  };
}
