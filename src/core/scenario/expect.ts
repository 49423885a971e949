// Compares an `expect` with the report. What it leaves out is not compared.
import { preview } from '../engine/execution/variables.ts';
import type { Report } from '../engine/report.ts';
import { stringifyJson } from '../values/json.ts';
import { Moment } from '../values/moment.ts';
import { toPropertyValue } from '../values/property-type.ts';
import { type Context, entryOf, equalValues, isContext, isList, type Value } from '../values/value.ts';

export interface Mismatch {
  /** Such as `messages.m1.state`. */
  path: string;
  /** As JSON, or "nothing". */
  expected: string;
  actual: string;
}

const PARTS = ['instances', 'messages', 'findings', 'rules'];

const shown = (value: Value | undefined): string => (value === undefined ? 'nothing' : preview(value));

const mismatch = (path: string, expected: Value, actual: Value | undefined): Mismatch => ({
  path,
  expected: shown(expected),
  actual: shown(actual),
});

export function mismatchesOf(expected: Context, report: Report): Mismatch[] {
  // A report is plain data throughout.
  const { instances, messages, rules } = report as unknown as {
    instances: Context;
    messages: Context[];
    rules: string;
  };
  return Object.entries(expected).flatMap(([part, value]) => {
    if (part === 'instances') return compare(value, instances, [part]);
    if (part === 'messages') return compare(value, isContext(value) ? byId(messages, value) : messages, [part]);
    if (part === 'findings') return compareCodes(value, report.findings);
    if (part === 'rules') return compare(value, rules, [part]);
    return [{ path: part, expected: shown(value), actual: `no such part; a report has ${PARTS.join(', ')}` }];
  });
}

/** An id, or else a name, stands for its first message; a list under it is compared with all that have it. */
function byId(messages: Context[], expected: Context): Context {
  const groups = Map.groupBy(messages, (message) => message.id);
  const named = Map.groupBy(messages, (message) => message.name);
  return Object.fromEntries(
    Object.entries(expected).flatMap(([id, wanted]) => {
      const group = groups.get(id) ?? named.get(id);
      return group ? [[id, isList(wanted) ? group : group[0]!]] : [];
    }),
  );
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
    const instance = receiver.slice(0, receiver.lastIndexOf('/'));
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
