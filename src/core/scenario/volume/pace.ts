import type { Command } from '../../engine/commands/command.ts';
import type { Run } from '../../engine/state/run.ts';

/** A command of a volume step. The run comes to rest before the next one is asked for. */
export interface Order {
  command: Command;
  /** From 0 to 1: how far the step has come. */
  share: number;
  optional?: boolean;
}

const NO_TIME: Command = { kind: 'advance', duration: 'PT0S' };

/** Sets the time to reach as a number, since reading a duration's text would cost more than routing a message. */
export function advanceTo({ clock }: Run, time: number, share: number): Order {
  clock.horizon = time;
  return { command: NO_TIME, share };
}
