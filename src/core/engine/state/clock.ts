import { Heap } from './heap.ts';
import type { Run } from './run.ts';

/** Something that happens at a time. One that is no longer `open` is skipped when its turn comes. */
export interface Alarm {
  readonly open: boolean;
  readonly due: number;
  /** From `Clock.nextOrder`; decides between alarms that are due at one instant. */
  readonly order: number;
  ring(run: Run): void;
}

const EXPIRY_FIRST = -(2 ** 30);

export class Clock {
  /** Milliseconds since 1970. */
  now: number;
  /** The time that the run has been told to reach. */
  horizon: number;
  readonly alarms = new Heap<Alarm>((a, b) => a.due < b.due || (a.due === b.due && a.order < b.order));
  private ordered = 0;

  constructor(start: number) {
    this.now = this.horizon = start;
  }

  /** At one instant, messages expire before timers fire. */
  nextOrder(kind: 'expiry' | 'timer'): number {
    return this.ordered++ + (kind === 'expiry' ? EXPIRY_FIRST : 0);
  }

  nextAlarm(): Alarm | undefined {
    while (this.alarms.peek()?.open === false) this.alarms.pop();
    return this.alarms.peek();
  }
}
