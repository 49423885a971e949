import { cachedBy } from '../../cached-by.ts';
import { feel } from '../../expressions/expression.ts';
import type { EventDefinition } from '../../project/diagram.ts';
import { Moment } from '../../values/moment.ts';
import { addDuration, parseCycle, parseInstant } from '../../values/time.ts';
import { formulaOf } from '../model/formula.ts';
import type { Node } from '../model/node.ts';
import type { Alarm } from '../state/clock.ts';
import { Fault } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import type { Scope } from '../state/scope.ts';
import { type Host, Subscription } from '../state/subscription.ts';
import type { Token } from '../state/token.ts';
import { attempt } from './faults.ts';
import { fire, keepsListening } from './triggers.ts';
import { evaluate, expressionFault, preview, View } from './variables.ts';

type TimerDefinition = Extract<EventDefinition, { kind: 'timer' }>;

export interface Schedule {
  readonly due: number;
  /** The times it fires, this one included. */
  readonly times: number;
  readonly every?: string;
}

/** `undefined` for a timer that has no value. */
export function scheduleOf(run: Run, scope: Scope | undefined, timer: TimerDefinition): Schedule | undefined {
  if (!timer.value?.trim()) return undefined;
  const text = timer.value.trim().startsWith('=') ? computed(timer, new View(run, scope)) : timer.value.trim();
  const { now } = run.clock;
  if (timer.timer === 'date') return { due: Math.max(now, parseInstant(text)), times: 1 };
  if (timer.timer !== 'cycle') return { due: Math.max(now, addDuration(now, text)), times: 1 };

  const { repetitions, start, duration } = parseCycle(text);
  if (addDuration(now, duration) <= now) throw new Fault('invalid-model', `The cycle ${text} takes no time.`);
  const due = start === undefined ? addDuration(now, duration) : Math.max(now, start);
  return { due, times: repetitions, every: duration };
}

export function nextOf({ due, times, every }: Schedule): Schedule | undefined {
  return every !== undefined && times > 1 ? { due: addDuration(due, every), times: times - 1, every } : undefined;
}

const formulaOfTimer = cachedBy((timer: TimerDefinition) => formulaOf(feel(timer.value!)));

function computed(timer: TimerDefinition, view: View): string {
  const formula = formulaOfTimer(timer);
  const value = evaluate(formula, view);
  if (typeof value === 'string') return value;
  if (value instanceof Moment) return value.text;
  throw expressionFault(formula, view, `gave ${preview(value)}, not a ${timer.timer ?? 'duration'}`);
}

export class Timer extends Subscription implements Alarm, Schedule {
  due: number;
  times: number;
  readonly every: string | undefined;
  order = 0;

  constructor(run: Run, host: Host, node: Node, { due, times, every }: Schedule) {
    super(host, node);
    this.due = due;
    this.times = times;
    this.every = every;
    if (times > 0) this.set(run);
  }

  ring(run: Run): void {
    const next = keepsListening(this.node) && !run.budget.runaway?.has(this.node) ? nextOf(this) : undefined;
    if (next) {
      this.due = next.due;
      this.times = next.times;
      this.set(run);
    } else this.close(run);
    fire(run, this);
  }

  private set(run: Run): void {
    this.order = run.clock.nextOrder('timer');
    run.clock.alarms.push(this);
  }
}

/** The time that a task takes. */
export class Delay extends Timer {
  override ring(run: Run): void {
    this.close(run);
    const token = this.host as Token;
    attempt(run, token, () => token.node.behavior.elapsed!(run, token));
  }
}

/** Calls the behaviour's `elapsed`: at once, or when the task's duration has passed. */
export function takeTime(run: Run, token: Token): void {
  const { node } = token;
  const { duration } = node.element;
  const { now } = run.clock;
  if (duration === undefined) node.behavior.elapsed!(run, token);
  else new Delay(run, token, node, { due: Math.max(now, addDuration(now, duration)), times: 1 });
}
