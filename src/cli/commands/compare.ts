import { compareRuleSets } from '../../core/analysis/compare/compare.ts';
import { InputError } from '../../core/input-error.ts';
import type { Invocation, Outcome } from '../command.ts';
import { comparisonLines } from '../print-comparison.ts';
import { readProject } from '../read-project.ts';
import { readScenario } from '../read-scenarios.ts';

export default async function compare({ positionals: [path, file] }: Invocation): Promise<Outcome> {
  const project = await readProject(path!);
  const comparison = compareRuleSets(project, await readScenario(project, file!));
  const refusals = comparison.reports.map(({ failures }) => failures.find(({ kind }) => kind === 'step'));
  const [refusal] = refusals;
  // Rule sets that all stop at a misspelt name have not been compared.
  if (refusal && !comparison.differences.length && refusals.every(Boolean))
    throw new InputError(refusal.text, { file, line: refusal.line });
  return {
    failed: comparison.differences.length > 0,
    json: comparison,
    text: () => comparisonLines(comparison).join('\n'),
  };
}
