// Compares an `expect` with the report. What it leaves out is not compared.
import { findInstance } from '../engine/commands/look-up.ts';
import { preview } from '../engine/execution/variables.ts';
import { instanceNameIn } from '../engine/place.ts';
import { findingsOf, type Report, reportInstances, reportMessage } from '../engine/report.ts';
import { type Message, MESSAGE_STATES } from '../engine/routing/message.ts';
import type { Run } from '../engine/state/run.ts';
import { REASON_LABELS } from '../engine/views/messages.ts';
import { stringifyJson } from '../values/json.ts';
import { Moment } from '../values/moment.ts';
import { toPropertyValue } from '../values/property-type.ts';
import { type Context, entryOf, equalValues, isContext, isList, type Value } from '../values/value.ts';
import { countsOf, sumOf } from './volume/counts.ts';

export interface Mismatch {
  /** Such as `messages.m1.state`. */
  path: string;
  /** As JSON, or "nothing". */
  expected: string;
  actual: string;
}

const PARTS = ['instances', 'messages', 'findings', 'counts'];
const SHOWN_BEYOND = 10;

/** The names at each level of a part of `counts`. */
const COUNTED: Record<string, (readonly string[])[]> = {
  counts: [['instances', 'messages']],
  instances: [['active', 'completed', 'terminated', 'incident']],
  messages: [MESSAGE_STATES, Object.keys(REASON_LABELS)],
};

const shown = (value: Value | undefined): string => (value === undefined ? 'nothing' : preview(value));

const mismatch = (path: string, expected: Value, actual: Value | undefined): Mismatch => ({
  path,
  expected: shown(expected),
  actual: shown(actual),
});

/**
 * Only the parts of the report that are named are made; `head` has those that are not about the run.
 * `ended` says that no command follows.
 */
export function mismatchesOf(expected: Context, run: Run, ended: boolean, head: Context): Mismatch[] {
  return Object.entries(expected).flatMap(([part, value]) => {
    if (part === 'instances') return compare(value, instancesFor(value, run), [part]);
    if (part === 'messages') return compareMessages(value, run);
    if (part === 'findings') return compareCodes(value, findingsOf(run, ended));
    if (Object.hasOwn(head, part)) return compare(value, head[part], [part]);
    if (part === 'counts') return compareCounts(value, countsOf(run), [part]);
    return [
      {
        path: part,
        expected: shown(value),
        actual: `no such part; a report has ${[...PARTS, ...Object.keys(head)].join(', ')}`,
      },
    ];
  });
}

// A report is plain data throughout.
const asValue = (part: object): Context => part as Context;

function instancesFor(expected: Value, run: Run): Context {
  const named = isContext(expected) ? Object.keys(expected).flatMap((name) => findInstance(run, name) ?? []) : [];
  return asValue(reportInstances(run, new Set(named)));
}

/** An id, or else a name, stands for its first message; a list under it is compared with all that have it. */
function compareMessages(expected: Value, run: Run): Mismatch[] {
  // A list that is too long fails by its length, and shows only its beginning.
  const reported = (messages: Message[], wanted: Value): Value =>
    messages
      .slice(0, (isList(wanted) ? wanted.length : 0) + SHOWN_BEYOND)
      .map((one) => asValue(reportMessage(run, one)));
  if (!isContext(expected)) return compare(expected, reported(run.messages, expected), ['messages']);
  const groupsBy = (keyOf: (message: Message) => string | undefined): Map<string | undefined, Message[]> =>
    Map.groupBy(
      run.messages.filter((message) => Object.hasOwn(expected, keyOf(message) ?? '')),
      keyOf,
    );
  const [byId, byName] = [groupsBy(({ envelope }) => envelope.id), groupsBy(({ channel }) => channel.name)];
  const found = Object.entries(expected).flatMap(([id, wanted]) => {
    const group = byId.get(id) ?? byName.get(id);
    return group ? [[id, isList(wanted) ? reported(group, wanted) : asValue(reportMessage(run, group[0]!))]] : [];
  });
  return compare(expected, Object.fromEntries(found), ['messages']);
}

/** A number stands for the sum of all below it. A misspelt name must not pass as a count of 0. */
function compareCounts(expected: Value, actual: Value | undefined, path: string[]): Mismatch[] {
  if (!isContext(expected))
    return equalValues(expected, sumOf(actual)) ? [] : [mismatch(path.join('.'), expected, sumOf(actual))];
  const known = COUNTED[path[1] ?? 'counts']![Math.max(0, path.length - 2)] ?? [];
  return Object.entries(expected).flatMap(([name, value]) => {
    const within = [...path, name];
    if (known.includes(name))
      return compareCounts(value, isContext(actual) ? entryOf(actual, name) : undefined, within);
    return [
      {
        path: within.join('.'),
        expected: shown(value),
        actual: `no such count; there are ${known.join(', ') || 'none'}`,
      },
    ];
  });
}

function compareCodes(expected: Value, findings: Report['findings']): Mismatch[] {
  const codeOf = (finding: Value): Value => (isContext(finding) ? (entryOf(finding, 'code') ?? null) : finding);
  const actual = [...new Set(findings.map(({ code }) => code))];
  const wanted = isList(expected) ? [...new Set(expected.map(codeOf))] : expected;
  return isSameBag(wanted, actual) ? [] : [mismatch('findings', wanted, actual)];
}

function isSameBag(expected: Value, actual: Value | undefined): boolean {
  const sorted = (list: readonly Value[]): string =>
    list
      .map((item) => stringifyJson(item))
      .sort()
      .join();
  return isList(expected) && isList(actual) && sorted(expected) === sorted(actual);
}

/** A receiver that is expected without its element may have taken the message at any. */
function asNamedIn(expected: Value, receivers: Value | undefined): Value | undefined {
  if (!isList(expected) || !isList(receivers)) return receivers;
  return (receivers as string[]).map((receiver) => {
    const instance = instanceNameIn(receiver);
    return !expected.includes(receiver) && expected.includes(instance) ? instance : receiver;
  });
}

function compare(expected: Value, actual: Value | undefined, path: string[]): Mismatch[] {
  const differs = (): Mismatch[] => [mismatch(path.join('.'), expected, actual)];
  // Below `variables` these are the user's own names.
  // So are a message's id and the elements below `visits`.
  const isOwnName = path.length === 2 || path[2] === 'variables' || (path[2] === 'visits' && path.length > 3);
  const field = isOwnName ? undefined : path.at(-1);
  if (field === 'to') return isSameBag(expected, asNamedIn(expected, actual)) ? [] : differs();
  if (field === 'waiting') return isSameBag(expected, actual) ? [] : differs();

  if (isList(expected)) {
    if (!isList(actual) || actual.length !== expected.length) return differs();
    return expected.flatMap((item, at) => compare(item, actual[at], [...path, String(at + 1)]));
  }
  if (isContext(expected)) {
    if (!isContext(actual)) return differs();
    const absent = field === 'visits' ? 0 : undefined;
    return Object.entries(expected).flatMap(([name, value]) =>
      compare(value, Object.hasOwn(actual, name) ? actual[name] : absent, [...path, name]),
    );
  }
  // An id is text, however it is spelt in YAML.
  const isId = expected !== null && (field === 'id' || field === 'correlationId');
  const wanted = isId ? toPropertyValue(expected, 'string') : expected;
  const isSame = equalValues(wanted as Value, actual instanceof Moment ? actual.text : (actual ?? null));
  return isSame ? [] : differs();
}
