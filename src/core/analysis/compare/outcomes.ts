// One scenario under one rule set, in terms that do not depend on how that run numbers things.
import { deploy } from '../../engine/deploy.ts';
import { stateOf, waitingIn } from '../../engine/report.ts';
import type { RuleSet } from '../../engine/routing/rule-sets.ts';
import { DEFAULT_CLOCK } from '../../engine/simulation.ts';
import { itemsOf } from '../../engine/state/few.ts';
import { Run } from '../../engine/state/run.ts';
import type { ProjectModel } from '../../project/project.ts';
import { reportScenario, type ScenarioReport } from '../../scenario/run.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { parseInstant } from '../../values/time.ts';
import { Cast } from '../cast/cast.ts';
import type { Reference } from '../cast/reference.ts';

/** The id under which `Outcomes.ends` has whether the scenario passed. */
export const VERDICT = -1;

export interface Outcomes {
  readonly cast: Cast;
  readonly report: ScenarioReport;
  /** By the id of a message or instance: a text that is equal where it ends alike. */
  readonly ends: Map<number, string>;
}

export function outcomesOf(
  project: ProjectModel,
  scenario: Scenario,
  rules: RuleSet,
  reference: Reference,
  relation: 'is' | 'follows',
): Outcomes {
  const run = new Run(project, rules, parseInstant(scenario.clock ?? DEFAULT_CLOCK));
  deploy(run);
  const cast = new Cast(run, reference, relation);
  const report = reportScenario(run, scenario, cast.watcher());
  if (relation === 'is') reference.include(cast);

  const ends = new Map([[VERDICT, String(report.passed)]]);
  for (const { id, message } of cast.messages) {
    const to = Array.from(
      itemsOf(message.receivers),
      ({ instance, port }) => `${cast.roleOf(instance).id}/${port.node.id}`,
    );
    ends.set(id, `${message.state} ${to.sort().join()}`);
  }
  for (const { id, instance } of cast.instances.values()) {
    const incidents = Array.from(instance.extras?.incidents?.values() ?? [], ({ code }) => code);
    ends.set(id, `${stateOf(instance)} ${waitingIn(instance).sort().join()} ${incidents.sort().join()}`);
  }
  return { cast, report, ends };
}
