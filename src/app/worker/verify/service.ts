import { compareScenario, type Comparison } from '../../../core/analysis/compare/compare.ts';
import type { ExploreOptions } from '../../../core/analysis/explore/bounds.ts';
import { type Exploration, Explorer } from '../../../core/analysis/explore/explore.ts';
import { InputError } from '../../../core/input-error.ts';
import { formatsUsedBy } from '../../../core/project/formats-used.ts';
import type { Project } from '../../../core/project/project.ts';
import { type Failure, openScenario, runScenario, type ScenarioReport } from '../../../core/scenario/run.ts';
import { sumOf } from '../../../core/scenario/volume/counts.ts';
import { loadFormats } from '../../../core/values/payload.ts';

/** Of the files, only the message logs. */
export type Model = Omit<Project, 'notes'>;

export interface ScenarioFile {
  file: string;
  text: string;
}

/** A report without its instances and messages, of which there may be millions. */
export interface Verdict {
  rules: string;
  passed: boolean;
  /** The text is no scenario; the one failure says why. */
  isUnreadable?: boolean;
  messages: number;
  failures: Failure[];
}

export interface SearchProgress {
  states: number;
  runs: number;
}

export type ComparisonTable = Omit<Comparison, 'reports'> & { verdicts: Verdict[] };

const SLICE = 60;

function verdictOf({ rules, passed, counts, failures }: ScenarioReport): Verdict {
  return { rules, passed, messages: sumOf(counts.messages), failures };
}

export class VerifyService {
  #model!: Model;
  #isCancelled = false;

  async setModel(model: Model): Promise<void> {
    this.#model = model;
    await loadFormats(formatsUsedBy(model));
  }

  async run(
    { file, text }: ScenarioFile,
    rules: string | undefined,
    onProgress: (share: number) => void,
  ): Promise<Verdict> {
    try {
      return verdictOf(await runScenario(this.#model, file, text, { rules, onProgress }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const failures = [{ kind: 'step' as const, line: error.line ?? 1, text: error.reason }];
      return { rules: rules ?? 'safe', passed: false, isUnreadable: true, messages: 0, failures };
    }
  }

  async compare({ file, text }: ScenarioFile): Promise<ComparisonTable> {
    const { reports, ...table } = await compareScenario(this.#model, file, text);
    return { ...table, verdicts: reports.map(verdictOf) };
  }

  /** Works in slices, so that `cancel` is heard. A cancelled search gives what it has found. */
  async explore(
    { file, text }: ScenarioFile,
    options: ExploreOptions,
    onProgress: (progress: SearchProgress) => Promise<void> | void,
  ): Promise<Exploration & { milliseconds: number }> {
    this.#isCancelled = false;
    const began = performance.now();
    const explorer = new Explorer(this.#model, await openScenario(file, text), options);
    for (let until = began + SLICE; !this.#isCancelled && explorer.proceed();) {
      if (performance.now() < until) continue;
      const { states, runs } = explorer.tally;
      await onProgress({ states, runs });
      until = performance.now() + SLICE;
    }
    return { ...explorer.result(), milliseconds: performance.now() - began };
  }

  cancel(): void {
    this.#isCancelled = true;
  }
}
