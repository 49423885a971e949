import { type MessageRef, messagesOf } from '../../project/elements.ts';
import { Arrival } from '../commands/send.ts';
import { manualStartsOf } from '../execution/starts.ts';
import type { MessageState } from '../routing/message.ts';
import type { Run } from '../state/run.ts';
import { digestOf } from './digest.ts';

export interface Overview {
  /** Of the virtual clock, in milliseconds since 1970. */
  now: number;
  /** When a timer next fires, or a message next arrives or expires. */
  nextAlarm: { due: number; duration: string } | undefined;
  /** Messages that were sent with a delay and have not arrived, and the first of them. */
  onTheWay: { count: number; name: string; due: number } | undefined;
  active: number;
  done: number;
  messages: number;
  states: Map<MessageState, number>;
  waits: number;
  incidents: number;
  findings: number;
}

const sum = (numbers: Iterable<number>): number => Iterator.from(numbers).reduce((total, one) => total + one, 0);

/** `Clock.nextAlarm` tidies the heap, and looking must not change a run. */
function nextAlarmOf({ clock: { alarms, horizon } }: Run): Overview['nextAlarm'] {
  const first = alarms.peek();
  const due =
    first?.open && first.due > horizon
      ? first.due
      : alarms.items.reduce(
          (least, one) => (one.open && one.due > horizon ? Math.min(least, one.due) : least),
          Infinity,
        );
  return due < Infinity ? { due, duration: `PT${(due - horizon) / 1000}S` } : undefined;
}

function onTheWayIn({ clock }: Run): Overview['onTheWay'] {
  const arrivals = clock.alarms.items.filter((alarm) => alarm instanceof Arrival);
  if (!arrivals.length) return undefined;
  const { channel, due } = arrivals.reduce((first, one) => (one.due < first.due ? one : first));
  return { count: arrivals.length, name: channel.name, due };
}

export function overviewOf(run: Run): Overview {
  const { states, rests, incidents } = digestOf(run);
  const active = sum(run.deployments.map(({ live }) => live));
  return {
    now: run.clock.now,
    nextAlarm: nextAlarmOf(run),
    onTheWay: onTheWayIn(run),
    active,
    done: sum(run.rosters.values().map(({ length }) => length)) - active,
    messages: run.messages.length,
    states: new Map(states.entries().filter(([, count]) => count > 0)),
    waits: rests.total,
    incidents: incidents.size,
    findings: sum(run.findings.counts.values()),
  };
}

export interface Entrance {
  process: string;
  name: string;
  /** Set where the process has several start events that need no message. */
  at?: { id: string; label: string };
  /** For a process that cannot be started by hand: the messages and signals that start it. */
  needs?: MessageRef[];
}

/** The ways to start an instance. */
export function entrancesOf(run: Run): Entrance[] {
  return [...run.current].flatMap(([process, deployment]): Entrance[] => {
    const { source, body, nodes } = deployment.process;
    const name = source.name || process;
    const starts = manualStartsOf(deployment);
    if (!nodes.length) return [];
    if (starts.length > 1) return starts.map(({ id, label }) => ({ process, name, at: { id, label } }));
    if (starts.length || !body.starts.length) return [{ process, name }];
    return [{ process, name, needs: body.starts.flatMap(({ element }) => messagesOf(element)) }];
  });
}
