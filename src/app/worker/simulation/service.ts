import type { Run } from '../../../core/engine/state/run.ts';
import { asScenario } from '../../../core/scenario/recording/as-scenario.ts';
import { Player } from './player.ts';
import { QUERIES, type QueryName } from './queries.ts';
import type { Settings } from './status.ts';

/** What the worker offers the page. */
export class SimulationService extends Player {
  /** Told of each numbered question before it is worked on, so that the page knows which one never ended. */
  onQuestion: ((number: number) => void) | undefined;

  configure(settings: Settings): void {
    this.settings = settings;
  }

  async asScenario(name: string): Promise<string> {
    return asScenario(await this.finished(), name);
  }

  async ask(name: QueryName, args: unknown[], number?: number): Promise<unknown> {
    await this.ready;
    const run = name === 'preview' ? await this.runForAction() : this.timeline.run;
    if (number !== undefined) this.onQuestion?.(number);
    return (QUERIES[name] as (run: Run, ...args: unknown[]) => unknown)(run, ...args);
  }
}
