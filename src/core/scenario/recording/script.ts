import type { Command } from '../../engine/commands/command.ts';
import { execute } from '../../engine/commands/execute.ts';
import { step } from '../../engine/execution/agenda.ts';
import type { Run } from '../../engine/state/run.ts';
import { InputError } from '../../input-error.ts';
import { formatsUsedBy } from '../../project/formats-used.ts';
import { parseJson } from '../../values/json.ts';
import { loadFormats } from '../../values/payload.ts';
import { isContext, type Value } from '../../values/value.ts';
import { playback } from '../playback.ts';
import { openScenario } from '../run.ts';
import type { Scenario } from '../scenario.ts';
import { type Action, type CommandAction, type ScenarioAction, VALUE_FIELDS } from './action.ts';

/** Where a long action has come to. */
export interface Progress {
  /** Of the scenario's step. */
  line?: number;
  /** From 0 to 1. */
  share?: number;
}

/** An action that has been read once, and can be done to any number of runs. */
export interface Script {
  readonly action: Action;
  /** Of a scenario's last step that does something. */
  readonly lastLine?: number;
  /** Yields after each command and each move. A command that cannot be done is an `InputError`. */
  perform(run: Run): Iterator<Progress | undefined, void>;
}

export async function scriptOf(action: Action): Promise<Script> {
  if (action.kind === 'scenario') return scenarioScript(action);
  if (action.kind === 'update') await loadFormats(formatsUsedBy(action.project));
  await loadFormats((['xml', 'email'] as const).filter((format) => format in action));
  const command = commandOf(action);
  return { action, perform: (run) => toRest(run, command) };
}

/** Text that is no JSON is an `InputError`. Empty text is no value. */
export function commandOf(action: CommandAction): Command {
  const texts = action as Partial<Record<(typeof VALUE_FIELDS)[number], string>>;
  const values = VALUE_FIELDS.filter((name) => name in action).map((name) => [name, valueOf(name, texts[name])]);
  return { ...action, ...Object.fromEntries(values) } as Command;
}

function valueOf(name: string, text: string | undefined): Value | undefined {
  if (!text?.trim()) return undefined;
  const value = parseJson(text, { file: name });
  if (name === 'payload' || isContext(value)) return value;
  throw new InputError(`${name} must be an object of names and values`);
}

function* toRest(run: Run, command: Command): Generator<undefined, void> {
  execute(run, command);
  do yield;
  while (step(run));
}

async function scenarioScript(action: ScenarioAction): Promise<Script> {
  const logs = await Array.fromAsync(Object.entries(action.logs ?? {}), async ([file, log]) => [
    file,
    await log.text(),
  ]);
  const scenario = cutAt(await openScenario(action.file, action.text), action.throughLine);
  const lastLine = scenario.steps.findLast(({ kind }) => kind !== 'expect')?.line;
  return { action, lastLine, perform: (run) => playback(run, { ...scenario, logs: Object.fromEntries(logs) }) };
}

/** Without the steps that begin after the line, and without the part of the schedule that begins with them. */
export function cutAt(scenario: Scenario, lastLine = Infinity): Scenario {
  const steps = scenario.steps.filter(({ line }) => line <= lastLine);
  const end = scenario.schedule?.findIndex((entry) => entry.kind === 'step' && entry.number > steps.length) ?? -1;
  return { ...scenario, steps, schedule: end < 0 ? scenario.schedule : scenario.schedule!.slice(0, end) };
}
