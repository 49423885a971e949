// The Generate dialog's fields as they were typed. They stay until another project is opened.
import { create } from 'zustand';
import { commandOfForm, type MessageForm } from '../../../../core/engine/explain/compose/form.ts';
import { InputError } from '../../../../core/input-error.ts';
import type { ScenarioAction } from '../../../../core/scenario/recording/action.ts';
import { commandOf } from '../../../../core/scenario/recording/script.ts';
import type { RoundOption } from '../../../../core/scenario/volume/round-options.ts';
import type { GenerateStep, RoundStep } from '../../../../core/scenario/volume/steps.ts';
import { formatCount } from '../../../../core/wording.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import { ask } from '../run/use-run-query.ts';
import { stepAction } from './scenario-action.ts';

export interface DraftStep {
  key: number;
  option: RoundOption;
  /** For a message or signal: all but its payload. */
  form: MessageForm | undefined;
  /** The payload, or the variables. */
  text: string;
  headers: string;
  delay: string;
  percent: string;
}

export interface Draft {
  count: string;
  from: string;
  seed: string;
  over: string;
  order: NonNullable<GenerateStep['order']>;
  steps: DraftStep[];
}

export const useDraft = create<Draft>(() => ({
  count: '1000',
  from: '1',
  seed: '1',
  over: '',
  order: 'by-round',
  steps: [],
}));

let lastKey = 0;

export async function draftStepOf(option: RoundOption): Promise<DraftStep> {
  const { command } = option;
  const form = 'name' in command ? await ask('templateForm', command) : undefined;
  const text = form?.text ?? (command.kind === 'start' ? '{ "n": "{{n}}" }' : '{}');
  return { key: ++lastKey, option, form, text, headers: form?.headers ?? '', delay: '', percent: '100' };
}

/** Gives what a step can do. An empty draft gets a step that starts an instance. */
export async function prepareDraft(): Promise<RoundOption[]> {
  const options = await ask('roundOptions');
  const first = options.find(({ starts }) => starts) ?? options[0];
  if (first && !useDraft.getState().steps.length) useDraft.setState({ steps: [await draftStepOf(first)] });
  return options;
}

function wholeNumber(label: string, typed: string, least: number): number {
  const digits = typed.trim().replaceAll(/(?<=\d)[,.'\s](?=\d{3}(?!\d))/g, '');
  if (/^\d{1,9}$/.test(digits) && Number(digits) >= least) return Number(digits);
  throw new InputError(`${label} must be a whole number from ${least}.`);
}

function roundStepOf(
  { option: { command, label }, form, text, headers, delay, percent }: DraftStep,
  at: number,
): RoundStep {
  try {
    const chance = Number(`${percent.replace(/\s*%$/, '').replace(',', '.').trim()}e-2`);
    if (!(chance >= 0 && chance <= 1)) throw new InputError('the share of rounds must be from 0 to 100');
    return {
      command: form
        ? commandOfForm({ ...form, text, headers })
        : (commandOf({ ...command, variables: text } as never) as RoundStep['command']),
      delay: delay.trim() || undefined,
      chance: chance < 1 ? chance : undefined,
      // An instance may have gone another way, or ended, before its turn comes.
      optional: command.kind === 'complete' || undefined,
    };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`Step ${at + 1}, ${label}: ${error.message}`) : error;
  }
}

export function generateAction({ order, over, steps, ...typed }: Draft): ScenarioAction {
  const count = wholeNumber('Rounds', typed.count, 1);
  const from = wholeNumber('First n', typed.from, 0);
  return stepAction(`${formatCount(count)} generated rounds`, {
    kind: 'generate',
    count,
    from: from === 1 ? undefined : from,
    seed: wholeNumber('Seed', typed.seed, 0),
    order,
    over: over.trim() || undefined,
    each: steps.map(roundStepOf),
  });
}

useWorkspace.subscribe(({ projectId }, before) => {
  if (projectId !== before.projectId) useDraft.setState(useDraft.getInitialState());
});
