import { hasArrived } from '../../engine/routing/decision.ts';
import type { ProjectModel } from '../../project/project.ts';
import { openScenario } from '../../scenario/run.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { formatDuration } from '../../values/time.ts';
import { type Bounds, DEFAULT_MAX_STATES, type ExploreOptions, type Limit, Tally } from './bounds.ts';
import { searchGroups } from './groups.ts';
import { type Plan, planOf } from './plan.ts';
import { type Race, raceOf } from './race.ts';
import { byRank, type Search, type SearchOptions, type Sighting } from './search.ts';

export interface Exploration {
  scenario: string;
  rules: string;
  /** The orders that were played to their end and judged. */
  runs: number;
  states: number;
  /** Only a complete search without failures is a pass. */
  complete: boolean;
  cutShortBy?: Limit;
  bounds: Bounds;
  /** Shortest first. */
  failures: Race[];
  /** What is worth knowing and is no race. */
  notes: string[];
}

/** A search that can be taken in slices, and ended early. */
export class Explorer {
  readonly tally = new Tally();
  private readonly plan: Plan;
  private readonly options: SearchOptions;
  private readonly searches = new Set<Search>();
  private readonly work: Iterator<void, void>;
  private ended = false;

  /** A scenario whose own order cannot be played is an `InputError`. */
  constructor(project: ProjectModel, scenario: Scenario, options: SearchOptions = {}) {
    this.plan = planOf(project, scenario, options);
    this.options = options;
    this.work = searchGroups(this.plan, options, this.tally, this.searches);
  }

  /** Searches from one more state. False at the end. */
  proceed(): boolean {
    this.ended = this.work.next().done === true;
    return !this.ended;
  }

  finish(): Exploration {
    while (this.proceed());
    return this.result();
  }

  /** What is known so far. */
  result(): Exploration {
    const { plan, options, searches } = this;
    const { runs, states, instances, messages, moves, limit = this.ended ? undefined : 'cancelled' } = this.tally;
    const { repeat = false, lose = false, double = false, maxStates = DEFAULT_MAX_STATES } = options;
    const size = { steps: plan.steps.length, groups: searches.size, instances, messages, moves };
    return {
      scenario: plan.scenario.file,
      rules: plan.rules,
      runs,
      states,
      complete: !limit,
      cutShortBy: limit,
      bounds: { ...size, time: formatDuration(plan.duration), repeat, lose, double, maxStates },
      failures: causesAmong([...searches].flatMap(({ sightings }) => [...sightings.values()])).map((one) =>
        raceOf(plan, one, options),
      ),
      notes: notesOf(plan, searches),
    };
  }
}

/** Text that is no scenario, or one whose own order cannot be played, is an `InputError`. */
export async function exploreScenario(
  project: ProjectModel,
  file: string,
  text: string,
  options?: ExploreOptions,
): Promise<Exploration> {
  return new Explorer(project, await openScenario(file, text), options).finish();
}

/** Each fault once. One that only ever follows another is told with that one. */
function causesAmong(sightings: Sighting[]): Sighting[] {
  const causes: Sighting[] = [];
  for (const sighting of sightings.sort(byRank)) {
    const isFirst = sighting.keys[0] === sighting.key;
    const isTold = ({ key, keys }: Sighting): boolean => (isFirst ? key === sighting.key : keys.includes(sighting.key));
    if (!causes.some(isTold)) causes.push(sighting);
  }
  return causes;
}

function notesOf({ reference }: Plan, searches: Set<Search>): string[] {
  const branches = [...searches].flatMap(({ otherBranches }) => [...otherBranches]);
  const strays = reference.messages
    .values()
    .filter(({ message }) => !hasArrived(message) && message.state !== 'duplicate');
  const incidents = reference.instances.values().flatMap(({ instance }) => instance.extras?.incidents?.values() ?? []);
  const own = "in the scenario's own order too, so that is no race.";
  return [
    ...new Set([
      ...branches.map(
        ({ source, target }) =>
          `In another order, ${source.process.id} takes the branch ${target.label} at ${source.label}.`,
      ),
      ...strays.map(({ message }) => `${message.channel.name} is ${message.state} ${own}`),
      ...incidents.map(({ node, code }) => `${node.process.id} has ${code} at ${node.label} ${own}`),
    ]),
  ];
}
