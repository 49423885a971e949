import { styleText } from 'node:util';
import type { ScenarioReport } from '../core/scenario/run.ts';
import { plain } from './plain.ts';

/** A volume run has a line for each of thousands of messages; `--json` gives them all. */
const LINES_PER_LIST = 20;
const TAKEN = new Set(['delivered', 'started', 'sent']);

/** The verdict and its failures, then all that a reader would ask about: incidents, stray messages and findings. */
export function reportLines(report: ScenarioReport): string[] {
  const { scenario, name, rules, passed, failures, instances, messages, findings } = report;
  const verdict = passed ? styleText('green', 'PASS') : styleText('red', 'FAIL');
  const incidents = Object.entries(instances).flatMap(([instance, { incidents: own }]) =>
    own.map(({ code, element, text }) => `incident ${code} at ${instance}/${element}: ${text}`),
  );
  const stray = messages.flatMap(({ name: message, id, state, reason, text }, at) => {
    const outcome = reason ? `${state} (${reason})` : state;
    return TAKEN.has(state) ? [] : [`message ${at + 1}, ${id ? `${message} ${id}` : message}, is ${outcome}: ${text}`];
  });
  const notes = [incidents, stray, findings.map(({ code, text }) => `finding ${code}: ${text}`)].flatMap(shortened);
  return [
    `${verdict} ${plain(name)} ${styleText('dim', `(${plain(scenario)}, ${rules} rules)`)}`,
    ...failures.map(({ line, text }) => `  ${plain(`${scenario}:${line}`)}: ${styleText('red', plain(text))}`),
    ...notes.map((note) => `  ${styleText('dim', plain(note))}`),
  ];
}

function shortened(lines: string[]): string[] {
  const more = lines.length - LINES_PER_LIST;
  return more > 0 ? [...lines.slice(0, LINES_PER_LIST), `and ${more} more`] : lines;
}
