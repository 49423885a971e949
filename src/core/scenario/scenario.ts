import type { Command } from '../engine/commands/command.ts';
import type { Context } from '../values/value.ts';

export interface Scenario {
  file: string;
  name: string;
  rules?: string;
  clock?: string;
  steps: Step[];
}

export type Step = CommandStep | ExpectStep;

export interface CommandStep {
  kind: 'command';
  line: number;
  command: Exclude<Command, { kind: 'update' }>;
  /** For the race finder: it never comes before the messages with these ids. */
  after?: string[];
}

export interface ExpectStep {
  kind: 'expect';
  line: number;
  /** Any part of the report. */
  expected: Context;
}
