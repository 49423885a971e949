import type { SendCommand } from '../engine/commands/command.ts';
import { ruleSetOf } from '../engine/routing/rule-sets.ts';
import { baseNameOf } from '../project/paths.ts';
import { parseInstant } from '../values/time.ts';
import { parseSchedule } from './schedule/parse-schedule.ts';
import type { CommandStep, Scenario, Step } from './scenario.ts';
import { parseGenerate, parseReplay } from './volume/parse-volume.ts';
import type { RoundStep } from './volume/steps.ts';
import { type YamlNode, YamlSource } from './yaml-source.ts';

const SENDING = ['payload', 'xml', 'email', 'headers', 'id', 'delay', 'after', 'optional'];

/** Each step's verb, and what may stand beside it. */
export const STEP_FIELDS = {
  start: ['variables', 'at'],
  send: [...SENDING, 'ttl', 'to', 'correlationId'],
  signal: SENDING,
  complete: ['instance', 'variables', 'iteration', 'optional'],
  choose: ['instance', 'optional'],
  retry: ['instance', 'variables', 'optional'],
  pick: ['to', 'optional'],
  advance: [],
  expect: [],
  generate: ['each', 'from', 'seed', 'order', 'over'],
  replay: ['columns', 'message', 'names', 'dates', 'decimal'],
} as const satisfies Record<string, readonly string[]>;

type Verb = keyof typeof STEP_FIELDS;

export const SCENARIO_FIELDS = ['name', 'description', 'rules', 'clock', 'steps', 'schedule'];

/** Throws an `InputError` with the line. */
export function parseScenario(file: string, text: string): Scenario {
  const source = new YamlSource(file, text);
  const fields = source.fields(source.root, 'a scenario', SCENARIO_FIELDS);
  if (!fields.has('steps')) throw source.fault(source.root, 'a scenario needs steps');
  const checked = (name: string, check: (text: string) => unknown): string | undefined =>
    fields.has(name) ? source.checked(fields.get(name), name, check) : undefined;
  const steps = source.items(fields.get('steps'), 'steps').map((node) => parseStep(source, node));
  return {
    file,
    name: checked('name', String) ?? baseNameOf(file).replace(/\.scenario\.ya?ml$/i, ''),
    rules: checked('rules', ruleSetOf),
    clock: checked('clock', parseInstant),
    steps,
    schedule: fields.has('schedule') ? parseSchedule(source, fields.get('schedule'), steps) : undefined,
  };
}

function parseStep(source: YamlSource, node: YamlNode): Step {
  const { verb, fields } = source.clause<Verb>(node, 'step', STEP_FIELDS);
  const line = source.lineOf(node);
  if (verb === 'expect') return { kind: 'expect', line, expected: source.context(fields.get(verb), verb) };
  if (verb === 'replay') return { ...parseReplay(source, fields), line };
  if (verb === 'generate') {
    return {
      ...parseGenerate(source, fields, (...clause) => parseCommand(source, ...clause) as RoundStep['command']),
      line,
    };
  }
  const after = fields.has('after') ? source.texts(fields.get('after'), 'after') : undefined;
  const optional = fields.has('optional') ? source.flag(fields.get('optional'), 'optional') : undefined;
  return { kind: 'command', line, command: parseCommand(source, verb, fields), after, optional };
}

function parseCommand(
  source: YamlSource,
  verb: Exclude<Verb, 'expect' | 'generate' | 'replay'>,
  fields: Map<string, YamlNode>,
): CommandStep['command'] {
  const subject = fields.get(verb);
  const text = (name: string): string | undefined =>
    fields.has(name) ? source.text(fields.get(name), name) : undefined;
  const context = (name: string): SendCommand['headers'] =>
    fields.has(name) ? source.context(fields.get(name), name) : undefined;
  const count = (name: string): number => source.count(fields.get(name), name);
  const [instance, variables] = [text('instance'), context('variables')];

  switch (verb) {
    case 'start':
      return { kind: verb, process: text(verb)!, variables, at: text('at') };
    case 'complete': {
      const iteration = fields.has('iteration') ? count('iteration') : undefined;
      return { kind: verb, element: text(verb)!, instance, variables, iteration };
    }
    case 'choose':
      return { kind: verb, flows: source.texts(subject, verb), instance };
    case 'retry':
      return { kind: verb, element: text(verb)!, instance, variables };
    case 'pick':
      if (!fields.has('to')) throw source.fault(subject, 'a pick step needs "to"');
      return { kind: verb, message: count(verb), to: text('to')! };
    case 'advance':
      return { kind: verb, duration: text(verb)! };
    case 'send':
    case 'signal':
      return {
        kind: verb === 'send' ? 'message' : 'signal',
        name: text(verb)!,
        payload: fields.has('payload') ? source.value(fields.get('payload')) : undefined,
        headers: context('headers'),
        ...Object.fromEntries(
          ['xml', 'email', 'id', 'ttl', 'correlationId', 'to', 'delay'].map((name) => [name, text(name)]),
        ),
      };
  }
}
