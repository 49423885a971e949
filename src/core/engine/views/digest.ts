import type { Message, MessageState } from '../routing/message.ts';
import { itemsOf } from '../state/few.ts';
import type { Incident } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import type { Instance, Scope } from '../state/scope.ts';
import { type Host, Prompt } from '../state/subscription.ts';
import { changesSince, type Mark } from './changes.ts';

/** How many rows each instance has in a list, by process id and instance number. */
export class Tally {
  total = 0;
  readonly byProcess = new Map<string, number[]>();

  of({ processId, number }: Instance): number {
    return this.byProcess.get(processId)?.[number - 1] ?? 0;
  }

  set({ processId, number }: Instance, count: number): void {
    const counts = this.byProcess.getOrInsertComputed(processId, () => []);
    while (counts.length < number) counts.push(0);
    this.total += count - counts[number - 1]!;
    counts[number - 1] = count;
  }
}

interface Census {
  rests: number;
  keys: number;
  todos: number;
  isMoving: boolean;
}

/** The counts that the engine does not keep. They follow the log, so that asking costs only what has happened since. */
class Digest {
  readonly states = new Map<MessageState, number>();
  readonly incidents = new Set<Incident>();
  readonly rests = new Tally();
  readonly keys = new Tally();
  /** The rests that wait for the user. */
  readonly todos = new Tally();
  /** A new one whenever a row of any list may have changed. */
  mark: Mark = { events: 0, moving: new Set() };
  readonly #countedAs: MessageState[] = [];

  catchUp(run: Run): this {
    if (this.mark.events === run.log.length && !this.mark.moving.size) return this;
    const { instances, messages, incidents } = changesSince(run, this.mark);
    for (const message of messages) this.#count(message);
    for (const { kind, subject } of incidents) {
      if (kind === 'incident-raised') this.incidents.add(subject);
      else this.incidents.delete(subject);
    }
    const moving = new Set<Instance>();
    for (const instance of instances) {
      const census = { rests: 0, keys: 0, todos: 0, isMoving: false };
      if (instance.state === 'active') survey(instance, census);
      this.rests.set(instance, census.rests);
      this.keys.set(instance, census.keys);
      this.todos.set(instance, census.todos);
      if (census.isMoving) moving.add(instance);
    }
    this.mark = { events: run.log.length, moving };
    return this;
  }

  #count({ number, state }: Message): void {
    const before = this.#countedAs[number - 1];
    if (before === state) return;
    if (before) this.states.set(before, this.states.get(before)! - 1);
    this.states.set(state, (this.states.get(state) ?? 0) + 1);
    this.#countedAs[number - 1] = state;
  }
}

/** Counts what `restsIn` and `holdingsIn` list, without allocating. */
function survey(scope: Scope, census: Census): void {
  for (let holding = scope.holdings; holding; holding = holding.next) census.keys++;
  countOpen(scope, census);
  for (let token = scope.first; token; token = token.next === scope.first ? undefined : token.next) {
    countOpen(token, census);
    if (token.phase === 'choosing' || token.phase === 'incident') {
      census.rests++;
      census.todos++;
    }
    census.isMoving ||= token.phase === 'ready';
    if (token.inner) for (const inner of itemsOf(token.inner)) if (inner.parent) survey(inner, census);
  }
}

function countOpen(host: Host, census: Census): void {
  for (let at = host.subscriptions; at; at = at.next) {
    if (!at.open) continue;
    census.rests++;
    if (at instanceof Prompt) census.todos++;
  }
}

const digests = new WeakMap<Run, Digest>();

export const digestOf = (run: Run): Digest => digests.getOrInsertComputed(run, () => new Digest()).catchUp(run);
