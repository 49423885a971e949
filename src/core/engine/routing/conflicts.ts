import { itemsOf, sizeOf } from '../state/few.ts';
import { Fault } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';
import { endScopesOf } from './conversations.ts';
import type { KeyValue } from './key-table.ts';
import { openWaitsIn, type Wait } from './wait.ts';

/** This many waits on a value are searched directly. Past them, the instance's own are likely to be fewer. */
const SHORT_LIST = 8;

/** Two waits of one instance that no message could tell apart. */
export function checkForConflict(run: Run, wait: Wait): void {
  const twin = wait.hasConditions ? twinByConditions(wait) : twinByConversation(wait);
  if (twin) noteConflict(run, wait, twin);
}

function noteConflict(run: Run, wait: Wait, twin: Wait): void {
  const { instance } = wait.scope;
  const describe = (): string =>
    `In ${instance.name}, ${wait.node.label} and ${twin.node === wait.node ? 'another run of it' : twin.node.label} wait ` +
    `for ${wait.port.channel.name} with the same conditions, so no message can tell them apart.`;
  run.find('conflicting-receive', describe, instance, wait.node);
  if (run.rules.conflictingReceive === 'incident')
    throw new Fault('conflicting-receive', describe(), { node: wait.node });
}

const isRival = (wait: Wait, other: Wait): boolean => other !== wait && other.port.channel === wait.port.channel;

function twinByConditions(wait: Wait): Wait | undefined {
  let rarest: KeyValue | undefined;
  for (let at = 0; at < wait.port.uses.length; at++) {
    const value = wait.demandAt(at);
    if (value === null || value?.waits === wait) return undefined;
    if (value && (!rarest || sizeOf(value.waits) < sizeOf(rarest.waits))) rarest = value;
  }
  return twinUnder(rarest!, wait);
}

function twinUnder({ waits }: KeyValue, wait: Wait): Wait | undefined {
  const { instance } = wait.scope;
  const values = new Set(wait.demands.filter((demand) => demand !== undefined));
  for (const other of waitsNear(waits, instance)) {
    if (!isRival(wait, other) || other.scope.instance !== instance) continue;
    const others = new Set(other.demands.filter((demand) => demand !== undefined));
    if (!others.symmetricDifference(values).size) return other;
  }
  return undefined;
}

function* waitsNear(waits: KeyValue['waits'], instance: Instance): Generator<Wait> {
  yield* Iterator.from(itemsOf(waits)).take(SHORT_LIST);
  if (sizeOf(waits) > SHORT_LIST) yield* openWaitsIn(instance);
}

function twinByConversation(wait: Wait): Wait | undefined {
  const end = endScopesOf(wait.scope)[0]!;
  return openWaitsIn(end).find(
    (other) =>
      isRival(wait, other) &&
      !other.hasConditions &&
      other.conversation === wait.conversation &&
      endScopesOf(other.scope)[0] === end,
  );
}
