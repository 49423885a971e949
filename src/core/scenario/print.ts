import { Document, isCollection, isScalar, type ScalarTag, visit } from 'yaml';
import { ExactNumber } from '../values/exact-number.ts';
import type { CommandStep, Scenario, ScheduleEntry, Step } from './scenario.ts';

type WithoutLine<Kind> = Kind extends Step ? Omit<Kind, 'line'> : never;
export type StepDraft = WithoutLine<Step>;

export interface ScenarioDraft extends Pick<Scenario, 'name' | 'rules' | 'clock' | 'schedule'> {
  description?: string;
  steps: readonly StepDraft[];
}

/** Unquoted, and digit for digit. */
const EXACT_NUMBER: ScalarTag = {
  tag: 'tag:yaml.org,2002:float',
  default: true,
  identify: (value) => value instanceof ExactNumber,
  resolve: (text) => new ExactNumber(text),
  stringify: ({ value }) => String(value),
};

/** The text that `parseScenario` reads as this scenario. */
export function printScenario({ name, description, rules, clock, steps, schedule }: ScenarioDraft): string {
  const fields = {
    name,
    description,
    rules,
    clock,
    steps: steps.map(stepFields),
    schedule: schedule?.map(entryFields),
  };
  const document = new Document(fields, { customTags: [EXACT_NUMBER], aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }, path) {
      const names = [...path.flatMap((node) => ('key' in node ? [node.key] : [])), key];
      const [, field, part] = names.map((one) => (isScalar(one) ? one.value : one));
      // An expectation has a line for each instance and message; all other values have one line.
      const isOutline = field === undefined || (field === 'expect' && names.length <= (part === 'findings' ? 2 : 3));
      if (isOutline || (names.length === 2 && ['each', 'columns', 'names'].includes(field as string))) return undefined;
      if (isCollection(value)) value.flow = true;
      return visit.SKIP;
    },
  });
  return document.toString({ lineWidth: 120 });
}

function stepFields(step: StepDraft): object {
  if (step.kind === 'expect') return { expect: step.expected };
  if (step.kind === 'generate') {
    const { count, from, seed, order, over } = step;
    const each = step.each.map(({ command, ...rest }) => ({ ...commandFields(command), ...rest }));
    return { generate: count, from, seed, order, over, each };
  }
  if (step.kind === 'replay') {
    const { log, message, columns, names, dates, decimal } = step;
    return { replay: log, message, columns, names, dates, decimal };
  }
  return { ...commandFields(step.command), after: step.after, optional: step.optional };
}

function commandFields(command: CommandStep['command']): object {
  const [verb, subject] = {
    start: ['start', 'process'],
    message: ['send', 'name'],
    signal: ['signal', 'name'],
    complete: ['complete', 'element'],
    choose: ['choose', 'flows'],
    retry: ['retry', 'element'],
    pick: ['pick', 'message'],
    advance: ['advance', 'duration'],
  }[command.kind] as [string, string];
  const { kind: _, [subject]: value, ...rest } = command as Record<string, unknown>;
  return { [verb]: value, ...rest };
}

function entryFields({ kind, ...fields }: ScheduleEntry): object {
  const { number, subject, ...rest } = fields as Record<string, unknown>;
  return { [kind]: number ?? subject, ...rest };
}
