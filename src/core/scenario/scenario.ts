import type { Command } from '../engine/commands/command.ts';
import type { ProjectFiles } from '../project/project.ts';
import type { Context } from '../values/value.ts';
import type { VolumeStep } from './volume/steps.ts';

export interface Scenario {
  file: string;
  name: string;
  rules?: string;
  clock?: string;
  steps: Step[];
  /** Takes the place of the default order, as far as it goes. */
  schedule?: ScheduleEntry[];
  /** The texts to replay, in place of the project's own logs. */
  logs?: ProjectFiles;
}

export type Step = CommandStep | ExpectStep | VolumeStep;

export interface CommandStep {
  kind: 'command';
  line: number;
  command: Exclude<Command, { kind: 'update' }>;
  /** For the race finder: it never comes before the messages with these ids. */
  after?: string[];
  /** It is passed over when it cannot be done. */
  optional?: boolean;
}

export interface ExpectStep {
  kind: 'expect';
  line: number;
  /** Any part of the report. */
  expected: Context;
}

export type ScheduleEntry = (
  | { kind: 'step'; /** In `steps`, from 1. */ number: number }
  | { kind: 'move'; /** `<instance>/<element>`. */ subject: string }
  | { kind: 'route' | 'lose' | 'repeat'; /** A message's name. */ subject: string; from?: string; nth?: number }
  | { kind: 'fire'; /** As `alarmName` gives it. */ subject: string; nth?: number }
) & { /** The clock first runs to this time. */ at?: string };
