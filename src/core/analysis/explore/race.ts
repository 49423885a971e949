// A failing order, told for people and written as a scenario.
import { RULE_SETS } from '../../engine/routing/rule-sets.ts';
import { type Sequence, sequenceOf } from '../../engine/views/sequence.ts';
import { parseScenario } from '../../scenario/parse.ts';
import { printScenario, type StepDraft } from '../../scenario/print.ts';
import { playScenario } from '../../scenario/run.ts';
import { goodOutcomeOf } from './good-outcome.ts';
import { type Flaw, flawsOf } from './judge.ts';
import type { Plan } from './plan.ts';
import { ScheduleWriter } from './record.ts';
import type { Sighting } from './search.ts';
import { type Mishaps, Trial } from './trial.ts';
import { wordingOf } from './wording.ts';

export interface Race {
  kind: Flaw['kind'];
  title: string;
  /** One sentence. */
  text: string;
  place?: { file: string; process: string; element: string; label: string };
  /** What goes wrong after it in the same run. */
  consequences: { kind: Flaw['kind']; text: string }[];
  /** The run up to the failure. */
  sequence: Sequence;
  /** The number of the message that it is about, if any. */
  message?: number;
  /** For each rule set, whether the same order has the good outcome there. */
  passes: Record<string, boolean>;
  /** A scenario file that fixes the order and expects the good outcome. */
  scenario: string;
}

export function raceOf(plan: Plan, { steps, path, key, keys }: Sighting, mishaps: Mishaps): Race {
  const { reference, scenario: base, rules } = plan;
  const trial = new Trial(plan, steps, mishaps);
  const writer = new ScheduleWriter();
  for (const number of path) {
    const choices = trial.choices();
    writer.note(trial, choices[number]!);
    trial.take(choices, number);
  }
  const { cast, mishap } = trial;
  const flaws = flawsOf(cast, reference).filter((one) => keys.includes(one.key));
  const flaw = flaws.find((one) => one.key === key)!;
  const { title, text: what, node } = wordingOf(flaw, cast, reference);
  const text = mishap ? `When ${mishap.name} is ${mishap.kind === 'lose' ? 'lost' : 'repeated'}, ${what}` : what;

  const scenario = printScenario({
    name: title,
    description: `${text} Found in "${base.name}".`,
    rules,
    clock: base.clock,
    steps: [...stepsOf(trial), { kind: 'expect', expected: goodOutcomeOf(flaw, cast, reference) }],
    schedule: writer.entries,
  });
  const saved = parseScenario(base.file, scenario);

  const early = new Trial(plan, steps, mishaps);
  for (const number of path) if (early.run.log.length <= flaw.position) early.retake(number);
  return {
    kind: flaw.kind,
    title,
    text,
    place: node && { file: node.process.file, process: node.process.id, element: node.id, label: node.label },
    consequences: flaws
      .filter((one) => one !== flaw)
      .map((one) => ({ kind: one.kind, text: wordingOf(one, cast, reference).text })),
    sequence: sequenceOf(early.run),
    message: ('message' in flaw.role ? flaw.role : flaw.kind === 'started-twice' ? flaw.role.starter : undefined)
      ?.message.number,
    passes: Object.fromEntries(
      RULE_SETS.map(({ id }) => [id, playScenario(trial.run.project, saved, { rules: id }).passed]),
    ),
    scenario,
  };
}

/** As they were done. Those that the failure made impossible follow, since a mended model needs them. */
function stepsOf({ history, steps, done, cast }: Trial): StepDraft[] {
  const putOff = steps.filter((step) => !done.has(step)).flatMap(({ target }) => target.commandIn(cast) ?? []);
  return [
    ...history.map(({ planned, command }): StepDraft => ({ kind: 'command', command, after: planned.step.after })),
    ...putOff.map((command): StepDraft => ({ kind: 'command', command, optional: true })),
  ];
}
