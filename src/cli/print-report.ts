import { shortened } from '../core/scenario/notes.ts';
import type { ScenarioReport } from '../core/scenario/run.ts';
import { type Counts, sumOf } from '../core/scenario/volume/counts.ts';
import { formatCount } from '../core/wording.ts';
import { styleText } from './builtins.ts';
import { plain } from './plain.ts';

/** A smaller run says all in its notes. */
const LARGE_RUN = 100;

function countsLine(counts: Counts[keyof Counts]): string {
  const parts = Object.entries(counts).map(([name, count]) => {
    const total = `${formatCount(sumOf(count))} ${name}`;
    return typeof count === 'number' ? total : `${total} (${countsLine(count)})`;
  });
  return parts.join(', ') || 'none';
}

/** The verdict and its failures, then all that a reader would ask about: incidents, stray messages and findings. */
export function reportLines(report: ScenarioReport): string[] {
  const { scenario, name, rules, passed, failures, counts, findings } = report;
  const verdict = passed ? styleText('green', 'PASS') : styleText('red', 'FAIL');
  const totals = sumOf(counts) > LARGE_RUN ? Object.entries(counts) : [];
  const notes = [...report.notes, ...shortened(findings.map(({ code, text }) => `finding ${code}: ${text}`))];
  return [
    `${verdict} ${plain(name)} ${styleText('dim', `(${plain(scenario)}, ${rules} rules)`)}`,
    ...failures.map(({ line, text }) => `  ${plain(`${scenario}:${line}`)}: ${styleText('red', plain(text))}`),
    ...totals.map(([part, count]) => `  ${part}: ${countsLine(count)}`),
    ...notes.map((note) => `  ${styleText('dim', plain(note))}`),
  ];
}
