import { formatsUsedBy } from '../../complete-project.ts';
import type { Command } from '../../engine/commands/command.ts';
import { execute } from '../../engine/commands/execute.ts';
import { step } from '../../engine/execution/agenda.ts';
import type { Run } from '../../engine/state/run.ts';
import { InputError } from '../../input-error.ts';
import { parseJson } from '../../values/json.ts';
import { loadFormats } from '../../values/payload.ts';
import { isContext, type Value } from '../../values/value.ts';
import { openScenario } from '../run.ts';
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

function* toRest(run: Run, command: Command, progress?: Progress): Generator<Progress | undefined, void> {
  execute(run, command);
  do yield progress;
  while (step(run));
}

async function scenarioScript(action: ScenarioAction): Promise<Script> {
  const { file, text, throughLine = Infinity } = action;
  const steps = (await openScenario(file, text)).steps.filter(({ line }) => line <= throughLine);
  return {
    action,
    *perform(run) {
      for (const [at, one] of steps.entries()) {
        if (one.kind !== 'command') continue;
        try {
          yield* toRest(run, one.command, { line: one.line, share: at / steps.length });
        } catch (error) {
          throw error instanceof InputError ? new InputError(error.reason, { file, line: one.line }) : error;
        }
      }
    },
  };
}
