import { LOG_FOLDER, type ProjectFiles } from '../../project/project.ts';
import type { Scenario } from '../scenario.ts';

/** The logs that the scenario replays, by the name that it gives them. That may leave out their folder. */
export function logsNamedIn({ steps }: Scenario, files: ProjectFiles): ProjectFiles {
  const named = steps.flatMap((step) => (step.kind === 'replay' ? step.log : []));
  return Object.fromEntries(
    named.flatMap((log) => {
      const path = [log, LOG_FOLDER + log].find((one) => Object.hasOwn(files, one));
      return path === undefined ? [] : [[log, files[path]!]];
    }),
  );
}
