import type { EventLog, LogEvent } from '../../state/event-log.ts';
import type { Instance } from '../../state/scope.ts';
import { Ints } from './ints.ts';
import type { Allowance } from './labels.ts';

/** An instance with a long loop can own most of the log. */
const MOST_EVENTS = 500;

/** Links each event of the log to its instance's previous one. Positions are kept plus one, so that 0 is none. */
export class HistoryIndex {
  private readonly log: EventLog;
  private readonly previous = new Ints();
  /** Per process, by the instance's number. */
  private readonly latest = new Map<string, Ints>();
  private indexed = 0;

  constructor(log: EventLog) {
    this.log = log;
  }

  /** True when it is up to date. */
  catchUp(allowance: Allowance): boolean {
    for (; this.indexed < this.log.length; this.indexed++) {
      if (allowance.left-- <= 0) return false;
      const instance = this.log.instanceAt(this.indexed);
      if (!instance) continue;
      const latest = this.latestIn(instance);
      this.previous.set(this.indexed, latest.get(instance.number));
      latest.set(instance.number, this.indexed + 1);
    }
    return true;
  }

  /** Its latest events, oldest first. */
  eventsOf(instance: Instance): LogEvent[] {
    const events: LogEvent[] = [];
    let next = this.latestIn(instance).get(instance.number);
    for (; next && events.length < MOST_EVENTS; next = this.previous.get(next - 1)) events.push(this.log.at(next - 1));
    return events.reverse();
  }

  private latestIn({ processId }: Instance): Ints {
    return this.latest.getOrInsertComputed(processId, newInts);
  }
}

const newInts = (): Ints => new Ints();
