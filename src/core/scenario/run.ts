import { findingsOf, type Report, reportOf } from '../engine/report.ts';
import { createRun } from '../engine/simulation.ts';
import type { Run } from '../engine/state/run.ts';
import { InputError } from '../input-error.ts';
import type { ProjectModel } from '../project/project.ts';
import { loadFormats } from '../values/payload.ts';
import type { Context } from '../values/value.ts';
import { type Mismatch, mismatchesOf } from './expect.ts';
import { notesOn } from './notes.ts';
import { parseScenario } from './parse.ts';
import { type Place, playback } from './playback.ts';
import type { ExpectStep, Scenario } from './scenario.ts';
import { type Counts, countsOf } from './volume/counts.ts';

export interface Failure extends Partial<Mismatch> {
  kind: 'step' | 'expect';
  line: number;
  text: string;
}

export interface ScenarioReport extends Report {
  /** The file. */
  scenario: string;
  name: string;
  passed: boolean;
  failures: Failure[];
  counts: Counts;
  /** A line for each of the first incidents and stray messages. */
  notes: string[];
}

export interface ScenarioOptions {
  /** Takes the place of the scenario's own. */
  rules?: string;
  /** Awaited now and then during a long run, with how far it has come, from 0 to 1. To cancel the run, throw. */
  onProgress?: (share: number) => unknown;
}

const MOVES_BETWEEN_PAUSES = 50_000;

/** Parses the scenario, and loads the XML or mail library if its steps need one. */
export async function openScenario(file: string, text: string): Promise<Scenario> {
  const scenario = parseScenario(file, text);
  const commands = scenario.steps.flatMap((step) =>
    step.kind === 'generate' ? step.each.map(({ command }) => command) : step.kind === 'command' ? [step.command] : [],
  );
  const isSent = (format: 'xml' | 'email'): boolean =>
    commands.some(
      (command) => (command.kind === 'message' || command.kind === 'signal') && command[format] !== undefined,
    );
  await loadFormats((['xml', 'email'] as const).filter(isSent));
  return scenario;
}

/** Text that is no scenario is an `InputError`. All else is in the report. */
export async function runScenario(
  project: ProjectModel,
  file: string,
  text: string,
  options?: ScenarioOptions,
): Promise<ScenarioReport> {
  return playWithPauses(project, await openScenario(file, text), options);
}

const runFor = (project: ProjectModel, { rules, clock }: Scenario, options: ScenarioOptions): Run =>
  createRun(project, { rules: options.rules ?? rules, clock });

/** As `playScenario`, but it calls `onProgress`. */
export async function playWithPauses(
  project: ProjectModel,
  scenario: Scenario,
  options: ScenarioOptions = {},
): Promise<ScenarioReport> {
  const places = reporting(runFor(project, scenario, options), scenario);
  for (let moves = 1; ; moves++) {
    const { done, value } = places.next();
    if (done) return value;
    if (moves % MOVES_BETWEEN_PAUSES === 0) await options.onProgress?.(value.share);
  }
}

/** A step that cannot be done ends the run. A failed `expect` does not. */
export function playScenario(project: ProjectModel, scenario: Scenario, options: ScenarioOptions = {}): ScenarioReport {
  return reportScenario(runFor(project, scenario, options), scenario);
}

/** Plays the scenario in a new run. `watch` is called after each command and each move. */
export function reportScenario(run: Run, scenario: Scenario, watch?: (place: Place) => void): ScenarioReport {
  const places = reporting(run, scenario);
  for (;;) {
    const { done, value } = places.next();
    if (done) return value;
    watch?.(value);
  }
}

function* reporting(run: Run, scenario: Scenario): Generator<Place, ScenarioReport> {
  const failures: Failure[] = [];
  const head = () => ({ scenario: scenario.file, name: scenario.name, rules: run.rules.id, passed: !failures.length });
  const check = (step: ExpectStep, ended: boolean): void => {
    const soFar = { ...head(), failures: failures.map(({ kind, line, text }) => ({ kind, line, text })) };
    failures.push(...failuresOf(run, step, ended, soFar));
  };
  try {
    yield* playback(run, scenario, check);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    failures.push({ kind: 'step', line: error.line!, text: error.reason });
  }
  let whole: Report | undefined;
  const wholeReport = (): Report => (whole ??= reportOf(run, { ended: true }));
  return {
    ...head(),
    failures,
    counts: countsOf(run),
    // In a large run these cost more than the run did, and a verdict needs none of them.
    get notes() {
      return notesOn(run);
    },
    get instances() {
      return wholeReport().instances;
    },
    get messages() {
      return wholeReport().messages;
    },
    findings: findingsOf(run, true),
  };
}

function failuresOf(run: Run, { expected, line }: ExpectStep, ended: boolean, head: Context): Failure[] {
  return mismatchesOf(expected, run, ended, head).map((mismatch) => ({
    kind: 'expect',
    line,
    text: `${mismatch.path}: expected ${mismatch.expected}, got ${mismatch.actual}`,
    ...mismatch,
  }));
}
