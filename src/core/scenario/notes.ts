import { reportInstances, reportMessage } from '../engine/report.ts';
import { hasArrived } from '../engine/routing/decision.ts';
import type { Run } from '../engine/state/run.ts';

/** A large run has a line for each of thousands of messages. */
const LINES_PER_LIST = 20;

export function shortened(lines: string[], count = lines.length): string[] {
  const more = count - LINES_PER_LIST;
  return more > 0 ? [...lines.slice(0, LINES_PER_LIST), `and ${more} more`] : lines;
}

/** A line for each of the first incidents and stray messages. No other instance or message is reported. */
export function notesOn(run: Run): string[] {
  const stopped = [...run.rosters.values()].flatMap((roster) => roster.filter(({ extras }) => extras?.incidents?.size));
  const reports = stopped.length ? reportInstances(run, new Set(stopped.slice(0, LINES_PER_LIST))) : {};
  const incidents = Object.entries(reports).flatMap(([instance, { incidents: own }]) =>
    own.map(({ code, element, text }) => `incident ${code} at ${instance}/${element}: ${text}`),
  );
  const strays = run.messages.filter((message) => !hasArrived(message));
  const messages = strays.slice(0, LINES_PER_LIST).map((message) => {
    const { name, id, state, reason, text } = reportMessage(run, message);
    return `message ${message.number}, ${id ? `${name} ${id}` : name}, is ${reason ? `${state} (${reason})` : state}: ${text}`;
  });
  const incidentCount = stopped.reduce((sum, { extras }) => sum + extras!.incidents!.size, 0);
  return [...shortened(incidents, incidentCount), ...shortened(messages, strays.length)];
}
