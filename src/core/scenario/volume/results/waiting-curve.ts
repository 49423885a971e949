import type { Message } from '../../../engine/routing/message.ts';
import type { Run } from '../../../engine/state/run.ts';

export interface Curve {
  /** `events` while the clock has not moved. */
  axis: 'time' | 'events';
  /** Milliseconds since 1970, or positions in the event log. */
  x: number[];
  waiting: number[];
  held: number[];
}

const SLOTS = 300;

/** The live instances and the held messages, each time that the run was at rest. It follows the log. */
class History {
  readonly positions: number[] = [];
  readonly times: number[] = [];
  readonly waiting: number[] = [];
  readonly held: number[] = [];
  live = 0;
  readonly holding = new Set<Message>();
  #events = 0;
  #time = NaN;

  catchUp({ log }: Run): this {
    for (; this.#events < log.length; this.#events++) {
      const at = this.#events;
      const kind = log.kindAt(at);
      if (kind === 'flow-taken' || kind === 'node-completed' || kind === 'key-set') continue;
      const time = log.timeAt(at);
      const isFromOutside = kind === 'instance-started' || (kind === 'message-sent' && !log.instanceAt(at));
      if (at > 0 && (isFromOutside || time !== this.#time)) this.#note(at);
      this.#time = time;
      if (kind === 'instance-started') this.live++;
      else if (kind === 'instance-completed' || kind === 'instance-terminated') this.live--;
      else if (this.holding.size || kind === 'message-stalled') {
        const event = log.at(at);
        if (event.kind === 'message-received' || event.kind === 'message-closed') this.holding.delete(event.subject);
        else if (event.kind === 'message-stalled') {
          this.holding[event.subject.outcome.state === 'held' ? 'add' : 'delete'](event.subject.message);
        }
      }
    }
    return this;
  }

  #note(position: number): void {
    if (this.live === this.waiting.at(-1) && this.holding.size === this.held.at(-1)) return;
    this.positions.push(position);
    this.times.push(this.#time);
    this.waiting.push(this.live);
    this.held.push(this.holding.size);
  }
}

const histories = new WeakMap<Run, History>();

/** A few hundred points, however long the run. Each slot keeps its peaks and its last point. */
export function waitingCurve(run: Run): Curve {
  const history = histories.getOrInsertComputed(run, () => new History()).catchUp(run);
  const { waiting, held } = history;
  const isTimed = run.clock.now > run.log.timeAt(-1);
  const [xs, start, end] = isTimed
    ? [history.times, run.log.timeAt(-1), run.clock.now]
    : [history.positions, 0, run.log.length];
  const curve: Curve = { axis: isTimed ? 'time' : 'events', x: [start], waiting: [0], held: [0] };
  const add = (x: number, instances: number, messages: number): void => {
    curve.x.push(x);
    curve.waiting.push(instances);
    curve.held.push(messages);
  };
  for (let at = 0; at < xs.length;) {
    const limit = xs[at]! + (end - start) / SLOTS;
    let [mostWaiting, mostHeld] = [at, at];
    for (; at < xs.length && xs[at]! <= limit; at++) {
      if (waiting[at]! > waiting[mostWaiting]!) mostWaiting = at;
      if (held[at]! > held[mostHeld]!) mostHeld = at;
    }
    for (const kept of new Set([mostWaiting, mostHeld, at - 1].sort((a, b) => a - b)))
      add(xs[kept]!, waiting[kept]!, held[kept]!);
  }
  const last = run.log.length ? run.log.timeAt(run.log.length - 1) : start;
  if (isTimed && last < end) add(last, history.live, history.holding.size);
  add(end, history.live, history.holding.size);
  return curve;
}
