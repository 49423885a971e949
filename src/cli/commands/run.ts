import { playWithPauses } from '../../core/scenario/run.ts';
import type { Invocation, Outcome } from '../command.ts';
import { plain } from '../plain.ts';
import { reportLines } from '../print-report.ts';
import { readProject } from '../read-project.ts';
import { readOwnScenarios, readScenario } from '../read-scenarios.ts';
import { writeResult } from '../write-folder.ts';

/** Only a terminal gets it. Each text takes the place of the last. */
function showStatus(text: string): void {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r${text.slice(1 - stderr.columns)}\u001B[K`);
}

export default async function run({ positionals: [path, ...files], options }: Invocation): Promise<Outcome> {
  const { rules, junit } = options as { rules?: string; junit?: string };
  const project = await readProject(path!);
  const scenarios = await (files.length
    ? Promise.all(files.map((file) => readScenario(project, file)))
    : readOwnScenarios(project, path!));
  const reports = await Array.fromAsync(scenarios, async (scenario) => {
    const onProgress = (share: number): void => showStatus(`${plain(scenario.name)}: ${Math.floor(share * 100)}%`);
    return playWithPauses(project, scenario, { rules, onProgress }).finally(() => showStatus(''));
  });

  if (junit !== undefined) {
    const { junitOf } = await import('../../core/scenario/junit.ts');
    writeResult(junit, junitOf(project.catalogue.name, reports));
  }
  const failed = reports.filter(({ passed }) => !passed).length;
  return {
    failed: failed > 0,
    json: reports,
    text: () => [...reports.flatMap(reportLines), `${reports.length - failed} passed, ${failed} failed`].join('\n'),
  };
}
