import type { MessageReport } from '../../engine/report.ts';
import { RULE_SETS, type RuleSet } from '../../engine/routing/rule-sets.ts';
import type { RuleBasis } from '../../engine/routing/rule-sources.ts';
import { keysCarriedBy } from '../../engine/views/messages.ts';
import type { ProjectModel } from '../../project/project.ts';
import { openScenario, type ScenarioReport } from '../../scenario/run.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { Reference } from '../cast/reference.ts';
import { causeFinder } from './causes.ts';
import { describeOutcome } from './describe-outcome.ts';
import { type Outcomes, outcomesOf, VERDICT } from './outcomes.ts';

/** One message under every rule set. */
export interface ComparedMessage {
  name: string;
  id?: string;
  from?: string;
  keys: ReturnType<typeof keysCarriedBy>;
  /** By rule set; absent where it is never sent. */
  outcomes: Record<string, (MessageReport & { wasHeld: boolean }) | undefined>;
}

/** Where a rule set departs from the safe rules. */
export interface Difference {
  rules: string;
  /** In `messages`, from 1. Absent where all messages go alike, and an instance or the verdict differs. */
  message?: number;
  /** Whether it is this rule set's first; later ones often only follow from it. */
  first: boolean;
  text: string;
  causes: RuleBasis[];
}

export interface Comparison {
  /** One for each rule set, the safe one first. */
  reports: ScenarioReport[];
  messages: ComparedMessage[];
  /** In order of message. */
  differences: Difference[];
}

/** Text that is no scenario is an `InputError`. */
export async function compareScenario(project: ProjectModel, file: string, text: string): Promise<Comparison> {
  return compareRuleSets(project, await openScenario(file, text));
}

export function compareRuleSets(project: ProjectModel, scenario: Scenario): Comparison {
  const reference = new Reference();
  const all = RULE_SETS.map((rules, at) => outcomesOf(project, scenario, rules, reference, at ? 'follows' : 'is'));
  const [baseline, ...others] = all as [Outcomes, ...Outcomes[]];
  const rows = rowsOf(all);
  const endsUnder = (rules: RuleSet): Outcomes['ends'] =>
    outcomesOf(project, scenario, rules, reference, 'follows').ends;

  const differences = others.flatMap((other): Difference[] => {
    const { rules } = other.cast.run;
    const causesOf = causeFinder(baseline.cast.run.rules, rules, endsUnder);
    const differs = (id: number): boolean => other.ends.get(id) !== baseline.ends.get(id);
    const found: { id: number; message?: number; text: string }[] = [...rows].flatMap(
      ([id, { name, outcomes }], at) => {
        const [theirs, ours] = [rules.id, baseline.report.rules].map((one) => describeOutcome(outcomes[one]));
        return differs(id)
          ? [{ id, message: at + 1, text: `${name} is ${theirs}; under the safe rules it is ${ours}.` }]
          : [];
      },
    );
    if (!found.length)
      found.push(
        ...otherDifferences(baseline, other)
          .filter(({ id }) => differs(id))
          .slice(0, 1),
      );
    return found.map(({ id, message, text }, at) => ({
      rules: rules.id,
      message,
      first: !at,
      text,
      causes: causesOf(id),
    }));
  });
  const place = ({ message }: Difference): number => message ?? rows.size + 1;
  return {
    reports: all.map(({ report }) => report),
    messages: [...rows.values()],
    differences: differences.sort((a, b) => place(a) - place(b)),
  };
}

/** In the baseline's order. A message that it lacks follows the one that was sent before it. */
function rowsOf(all: readonly Outcomes[]): Map<number, ComparedMessage> {
  const rows = new Map<number, ComparedMessage>();
  const next = new Map<number | undefined, number | undefined>();
  for (const { cast, report } of all) {
    for (const [at, { id, message }] of cast.messages.entries()) {
      const row = rows.getOrInsertComputed(id, () => {
        const previous = cast.messages[at - 1]?.id;
        next.set(id, next.get(previous)).set(previous, id);
        const { channel, envelope } = message;
        const from = envelope.sender?.scope.instance.name;
        return { name: channel.name, id: envelope.id, from, keys: keysCarriedBy(cast.run, message), outcomes: {} };
      });
      row.outcomes[report.rules] = {
        ...report.messages[at]!,
        wasHeld: message.hold?.attempts[0]?.outcome.state === 'held',
      };
    }
  }
  const ordered = new Map<number, ComparedMessage>();
  for (let id = next.get(undefined); id !== undefined; id = next.get(id)) ordered.set(id, rows.get(id)!);
  return ordered;
}

function otherDifferences(baseline: Outcomes, other: Outcomes): { id: number; text: string }[] {
  const describe = ({ report }: Outcomes, name: string | undefined): string => {
    if (name === undefined) return 'never starts';
    const { state, waiting, incidents } = report.instances[name]!;
    if (incidents.length)
      return `has the incident ${incidents.map(({ code, element }) => `${code} at ${element}`).join(', ')}`;
    return state === 'active'
      ? `waits at ${waiting.join(', ')}`
      : `has ${state === 'completed' ? state : 'been terminated'}`;
  };
  const [ours, theirs] = [baseline, other].map(
    ({ cast }) => new Map(cast.instances.values().map(({ id, instance }) => [id, instance.name])),
  );
  const instances = Array.from(new Map([...ours!, ...theirs!]), ([id, name]) => ({
    id,
    text: `${name} ${describe(other, theirs!.get(id))}; under the safe rules it ${describe(baseline, ours!.get(id))}.`,
  }));
  const verdict = other.report.passed
    ? 'passes; under the safe rules it fails'
    : 'fails; under the safe rules it passes';
  return [...instances, { id: VERDICT, text: `The scenario ${verdict}.` }];
}
