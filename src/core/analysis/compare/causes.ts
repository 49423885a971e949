// The rule that caused a difference is found by experiment: the scenario is run again with one answer changed.
import type { RuleSet } from '../../engine/routing/rule-sets.ts';
import { basisOf, type Question, QUESTIONS, type RuleBasis } from '../../engine/routing/rule-sources.ts';
import type { Outcomes } from './outcomes.ts';

type Ends = Outcomes['ends'];

/** Returns, for the id of something that ends otherwise under `rules` than under `baseline`, the rules that make it so. */
export function causeFinder(
  baseline: RuleSet,
  rules: RuleSet,
  endsUnder: (rules: RuleSet) => Ends,
): (id: number) => RuleBasis[] {
  const questions = (Object.keys(QUESTIONS) as Question[]).filter((question) => rules[question] !== baseline[question]);
  const runs = new Map<string, Ends>();
  const endWith = (id: number, changed: readonly Question[]): string | undefined => {
    const answers = Object.fromEntries(changed.map((question) => [question, rules[question]]));
    return runs.getOrInsertComputed(changed.join(), () => endsUnder({ ...baseline, ...answers })).get(id);
  };
  // Each answer without which it ends the same way is dropped. What is left is enough, and all of it is needed.
  return (id) => {
    const end = endWith(id, questions);
    let needed = questions;
    for (const question of questions) {
      const others = needed.filter((one) => one !== question);
      if (endWith(id, others) === end) needed = others;
    }
    return needed.map((question) => basisOf(rules, question));
  };
}
