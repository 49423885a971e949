import { checkProject } from '../../core/analysis/checks/check-project.ts';
import { summaryOf } from '../../core/analysis/checks/summary.ts';
import type { Invocation, Outcome } from '../command.ts';
import { outcomeOfProblems } from '../print-problems.ts';
import { readProject } from '../read-project.ts';

export default async function check({ positionals: [path] }: Invocation): Promise<Outcome> {
  const problems = checkProject(await readProject(path!));
  return outcomeOfProblems(problems, summaryOf(problems, ', '));
}
