// One order of a plan's steps, as it is being played on the real engine.
import {
  dueAlarms,
  letTimePass,
  type Move,
  perform,
  readyTokens,
  unroutedMessages,
} from '../../engine/execution/agenda.ts';
import type { Message } from '../../engine/routing/message.ts';
import type { Run } from '../../engine/state/run.ts';
import type { Instance, Scope } from '../../engine/state/scope.ts';
import { refusalOf } from '../../scenario/playback.ts';
import type { CommandStep } from '../../scenario/scenario.ts';
import { isTravelling, lose, repeat } from '../../scenario/schedule/network.ts';
import { Cast } from '../cast/cast.ts';
import { type ExploreOptions, MOST_MOVES } from './bounds.ts';
import { isSend, type Plan, type PlannedStep } from './plan.ts';

export type Choice =
  | { kind: 'move'; move: Move }
  | { kind: 'lose' | 'repeat'; message: Message }
  | { kind: 'wait' }
  /** The first of these steps that can be done; those before it are put off. */
  | { kind: 'step'; steps: PlannedStep[] };

export type Mishaps = Pick<ExploreOptions, 'lose' | 'repeat'>;

/** A called instance moves in turn with its caller. */
export function laneOf({ instance }: Scope): Instance {
  return instance.opener ? laneOf(instance.opener.scope) : instance;
}

export class Trial {
  readonly run: Run;
  readonly cast: Cast;
  readonly steps: readonly PlannedStep[];
  /** In the order done, each as it was spelt for this run. A repeated step is in it twice. */
  readonly history: { planned: PlannedStep; command: CommandStep['command'] }[] = [];
  readonly done = new Set<PlannedStep>();
  /** The number of each choice taken, which is all that it takes to play the order again. */
  readonly path: number[] = [];
  mishap: { kind: keyof Mishaps; name: string; message?: Message } | undefined = undefined;
  private readonly allowed: Mishaps;

  constructor(plan: Plan, steps: readonly PlannedStep[], allowed: Mishaps) {
    this.run = plan.newRun();
    this.cast = new Cast(this.run, plan.reference, 'follows');
    this.steps = steps;
    this.allowed = allowed;
  }

  get isTooLong(): boolean {
    return this.path.length > MOST_MOVES;
  }

  /** All that could happen next. The engine's default comes first, and losses and repeats last. */
  choices(): Choice[] {
    const { run } = this;
    const tokens = readyTokens(run);
    const unrouted = unroutedMessages(run);
    // Outside and held messages do not travel: they are routed, oldest first, as soon as the tokens rest.
    const prompt = tokens.length ? undefined : unrouted.find((message) => !isTravelling(message));
    const messages = unrouted.filter((message) => message === prompt || isTravelling(message));
    const firsts =
      tokens.length < 2
        ? tokens
        : Array.from(Map.groupBy(tokens, ({ scope }) => laneOf(scope)).values(), ([first]) => first!);
    const choices = [...firsts, ...messages].map((move): Choice => ({ kind: 'move', move }));
    const atRest = !tokens.length && !prompt;
    if (atRest) choices.push(...this.choicesAtRest());
    if (!this.mishap && (this.allowed.lose || this.allowed.repeat)) choices.push(...this.mishaps(messages, atRest));
    return choices;
  }

  private choicesAtRest(): Choice[] {
    const { run, done } = this;
    const timed = dueAlarms(run).map((move): Choice => ({ kind: 'move', move }));
    if (!timed.length && run.clock.now < run.clock.horizon) timed.push({ kind: 'wait' });
    const inTurn: PlannedStep[] = [];
    const steps: Choice[] = [];
    for (const step of this.steps) {
      if (done.has(step) || !step.after.every((any) => any.some((earlier) => done.has(earlier)))) continue;
      if (isSend(step)) steps.push({ kind: 'step', steps: [step] });
      else if (!timed.length && inTurn.push(step) === 1) steps.push({ kind: 'step', steps: inTurn });
    }
    return [...timed, ...steps];
  }

  private mishaps(messages: readonly Message[], atRest: boolean): Choice[] {
    const fresh = messages.filter(
      ({ state, channel }) => state === 'pending' && channel.kind === 'message' && channel.receivers.length,
    );
    const losses = this.allowed.lose ? fresh.map((message): Choice => ({ kind: 'lose', message })) : [];
    if (!this.allowed.repeat) return losses;
    const resent = atRest ? this.steps.filter((step) => this.done.has(step) && isSend(step)) : [];
    return [
      ...losses,
      ...fresh.filter(isTravelling).map((message): Choice => ({ kind: 'repeat', message })),
      ...resent.map((step): Choice => ({ kind: 'step', steps: [step] })),
    ];
  }

  isMishap(choice: Choice): boolean {
    return choice.kind === 'step' ? this.done.has(choice.steps[0]!) : 'message' in choice;
  }

  /** False, with nothing changed, for a step that cannot be done yet. */
  take(choices: readonly Choice[], number: number): boolean {
    const choice = choices[number]!;
    if (choice.kind === 'step') {
      if (!choice.steps.some((step) => this.tryStep(step))) return false;
    } else if (choice.kind === 'wait') letTimePass(this.run);
    else if (choice.kind === 'move') perform(this.run, choice.move);
    else {
      const { kind, message } = choice;
      (kind === 'lose' ? lose : repeat)(this.run, message);
      this.mishap = { kind, name: message.channel.name, message };
    }
    this.cast.catchUp(choice.kind === 'step' ? this.history.at(-1)!.planned.name : undefined);
    this.path.push(number);
    return true;
  }

  /** Takes a choice that an earlier trial took here. Most are the default move, for which the others need not be listed. */
  retake(number: number): void {
    const { ready, unrouted } = this.run;
    const move = ready.size ? (ready.peek()!.phase === 'ready' ? ready.peek() : undefined) : unrouted.peek();
    this.take(number === 0 && move ? [{ kind: 'move', move }] : this.choices(), number);
  }

  private tryStep(planned: PlannedStep): boolean {
    const command = planned.target.commandIn(this.cast);
    if (!command || refusalOf(this.run, { command })) return false;
    if (this.done.has(planned) && command.kind === 'message') this.mishap = { kind: 'repeat', name: command.name };
    this.done.add(planned);
    this.history.push({ planned, command });
    return true;
  }
}
