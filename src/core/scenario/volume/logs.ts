import { logIn, type ProjectFiles } from '../../project/project.ts';
import type { Scenario } from '../scenario.ts';

/** The logs that the scenario replays, by the name that it gives them. */
export function logsNamedIn({ steps }: Scenario, files: ProjectFiles = {}): ProjectFiles {
  const named = steps.flatMap((step) => (step.kind === 'replay' ? step.log : []));
  return Object.fromEntries(
    named.flatMap((log) => {
      const text = logIn(files, log);
      return text === undefined ? [] : [[log, text]];
    }),
  );
}
