// What a schedule controls: messages between instances, which travel until it routes them, and alarms.
import { Arrival } from '../../engine/commands/send.ts';
import { type Move, readyTokens, unroutedMessages } from '../../engine/execution/agenda.ts';
import { StartTimer } from '../../engine/execution/starts.ts';
import type { Timer } from '../../engine/execution/timers.ts';
import { receiversOf } from '../../engine/routing/matcher.ts';
import type { Message } from '../../engine/routing/message.ts';
import { post } from '../../engine/routing/post.ts';
import { Expiry } from '../../engine/routing/router.ts';
import type { Alarm } from '../../engine/state/clock.ts';
import type { Run } from '../../engine/state/run.ts';

export function isTravelling(message: Message): boolean {
  const { state, envelope, channel } = message;
  return state === 'pending' && !!envelope.sender && (channel.kind === 'signal' || receiversOf(message).length > 0);
}

/** What the engine does next by itself: tokens move, and then the messages that do not travel are routed. */
export const unscheduledMove = (run: Run): Move | undefined =>
  readyTokens(run)[0] ?? unroutedMessages(run).find((message) => !isTravelling(message));

/** The message stays `pending` for good. */
export const lose = (run: Run, message: Message): void => run.unrouted.remove(message);

export const repeat = (run: Run, message: Message): void => post(run, message.channel, message);

/** Oldest first. */
export const unroutedNamed = (run: Run, name: string, from: string | undefined): Message[] =>
  unroutedMessages(run).filter(
    ({ channel, envelope }) => channel.name === name && (!from || envelope.sender?.scope.instance.name === from),
  );

/** A timer goes by its place, and a delayed or expiring message by its name. */
export function alarmName(alarm: Alarm): string {
  if (alarm instanceof Arrival) return alarm.channel.name;
  if (alarm instanceof Expiry) return alarm.message.channel.name;
  if (alarm instanceof StartTimer) return `${alarm.node.process.id}/${alarm.node.id}`;
  const { scope, node } = alarm as Timer;
  return `${scope.instance.name}/${node.id}`;
}

/** Those that the clock has been told to reach, earliest first. */
export const alarmsNamed = ({ clock }: Run, name: string): Alarm[] =>
  clock.alarms.items
    .filter((alarm) => alarm.open && alarm.due <= clock.horizon && alarmName(alarm) === name)
    .sort((a, b) => a.due - b.due || a.order - b.order);
