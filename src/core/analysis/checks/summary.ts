import type { Problem, Severity } from '../../project/problem.ts';
import { counted } from '../../wording.ts';

/** "0 errors · 1 warning", and the notes if there are any. */
export function summaryOf(problems: Pick<Problem, 'severity'>[], separator: string): string {
  const count = (severity: Severity) => problems.filter((problem) => problem.severity === severity).length;
  const notes = count('info') > 0 ? [counted(count('info'), 'note')] : [];
  return [counted(count('error'), 'error'), counted(count('warning'), 'warning'), ...notes].join(separator);
}
