// What happens next. By default tokens move first, then the oldest message is routed, and then time passes.
import { formatCount } from '../../wording.ts';
import type { Node } from '../model/node.ts';
import { Message } from '../routing/message.ts';
import { route } from '../routing/router.ts';
import { STEP_BUDGET } from '../state/budget.ts';
import type { Alarm } from '../state/clock.ts';
import { Fault } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import { Token } from '../state/token.ts';
import { raiseIncident } from './faults.ts';
import { enter, react } from './flow.ts';

/** A token entering its element, a message being routed, or an alarm ringing. */
export type Move = Token | Message | Alarm;

const NAMED_IN_A_LOOP = 8;

/** Makes the next move in the default order. False when nothing can move without more time passing. */
export function step(run: Run): boolean {
  for (let token = run.ready.shift(); token; token = run.ready.shift()) {
    if (token.phase !== 'ready') continue;
    moveOn(run, token);
    return afterMove(run);
  }
  if (run.unrouted.items.length) {
    route(run, run.unrouted.pop()!);
    return afterMove(run);
  }
  const { clock } = run;
  const alarm = clock.alarms.items.length ? clock.nextAlarm() : undefined;
  if (alarm && alarm.due <= clock.horizon) {
    setClock(run, alarm.due);
    clock.alarms.pop()!.ring(run);
    return afterMove(run);
  }
  return setClock(run, clock.horizon);
}

/** The tokens that could move now, the default one first. */
export const readyTokens = (run: Run): Token[] =>
  run.ready.size ? run.ready.toArray().filter((token) => token.phase === 'ready') : [];

/** The messages that could be routed now, the default one first. */
export const unroutedMessages = (run: Run): Message[] => run.unrouted.items.toSorted((a, b) => a.number - b.number);

/** Makes the move of a ready token, an unrouted message or a due alarm, in or out of the default order. */
export function perform(run: Run, move: Move): void {
  if (move instanceof Token) {
    run.ready.remove(move);
    moveOn(run, move);
  } else if (move instanceof Message) {
    run.unrouted.remove(move);
    route(run, move);
  } else {
    run.clock.alarms.remove(move);
    move.ring(run);
  }
  afterMove(run);
}

/** The alarms that must ring before time can pass, the default one first. */
export function dueAlarms({ clock }: Run): Alarm[] {
  if ((clock.nextAlarm()?.due ?? Infinity) > clock.now) return [];
  return clock.alarms.items.filter(({ open, due }) => open && due <= clock.now).sort((a, b) => a.order - b.order);
}

/** Sets the clock to the next alarm, or to `until` if that comes first, and rings nothing. False when it stays. */
export function letTimePass(run: Run, until = run.clock.horizon): boolean {
  return setClock(run, Math.min(run.clock.nextAlarm()?.due ?? until, until, run.clock.horizon));
}

function moveOn(run: Run, token: Token): void {
  const { runaway } = run.budget;
  if (runaway?.has(token.node)) raiseIncident(run, token, endlessLoop(runaway), () => enter(run, token));
  else enter(run, token);
}

function afterMove(run: Run): true {
  react(run);
  if (--run.budget.left < 0) run.budget.exhaust(run.log);
  return true;
}

function setClock(run: Run, time: number): boolean {
  if (time <= run.clock.now) return false;
  run.clock.now = time;
  run.log.setClock(time);
  return true;
}

function endlessLoop(runaway: Set<Node>): Fault {
  const nodes = [...runaway].sort((a, b) => a.process.id.localeCompare(b.process.id, 'en') || a.index - b.index);
  const labels = [...new Set(nodes.map((node) => `${node.process.id}/${node.label}`))];
  const named = labels.slice(0, NAMED_IN_A_LOOP).join(', ') + (labels.length > NAMED_IN_A_LOOP ? ', …' : '');
  const steps = formatCount(STEP_BUDGET);
  return new Fault('endless-loop', `Stopped after more than ${steps} steps without a rest. The loop: ${named}.`);
}
