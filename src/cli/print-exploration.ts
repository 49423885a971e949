import { LIMIT_TEXTS } from '../core/analysis/explore/bounds.ts';
import type { Exploration } from '../core/analysis/explore/explore.ts';
import type { Race } from '../core/analysis/explore/race.ts';
import { countedWithCommas as counted } from '../core/wording.ts';
import { styleText } from './builtins.ts';
import { plain } from './plain.ts';

export function explorationLines(exploration: Exploration, saved: string | undefined): string[] {
  const { failures, notes, bounds, states, runs, rules, cutShortBy } = exploration;
  const options = [
    bounds.repeat && 'a message repeated',
    bounds.lose && 'a message lost',
    bounds.double && 'the scenario doubled',
  ];
  const found = failures.length ? counted(failures.length, 'race') : cutShortBy ? 'Not verified' : 'No race';
  const extent = cutShortBy
    ? `The search was cut short: ${LIMIT_TEXTS[cutShortBy]}.${cutShortBy === 'states' ? ' Raise --max-states, or narrow the orders with "after".' : ''}`
    : 'The search was complete.';
  return [
    ...failures.flatMap(raceLines),
    ...notes.map((note) => styleText('dim', `note: ${plain(note)}`)),
    ...(saved === undefined ? [] : [`Saved the shortest as ${plain(saved)}`]),
    styleText(
      'dim',
      `Bounds: ${counted(bounds.steps, 'step')} in ${counted(bounds.groups, 'independent group')}, each with up to ` +
        `${counted(bounds.instances, 'instance')}, ${counted(bounds.messages, 'message')} and ${counted(bounds.moves, 'move')}; ` +
        `${[`${bounds.time} on the clock`, ...options.filter(Boolean)].join('; ')}.`,
    ),
    `${found} in ${counted(states, 'state')} and ${counted(runs, 'run')} under the ${rules} rules. ${extent}`,
  ];
}

function raceLines({ kind, title, text, sequence, consequences }: Race): string[] {
  const arrows = sequence.arrows.map(({ name, value, from = 'outside', to, state }, at) => {
    return `    ${at + 1}. ${name}${value === undefined ? '' : ` (${value})`}: ${from} -> ${to ?? state}`;
  });
  const lines = [`  ${text}`, ...arrows, ...consequences.map((one) => `  Also: ${one.text}`)];
  return [`${styleText('red', 'RACE')} ${plain(title)} ${styleText('dim', `(${kind})`)}`, ...lines.map(plain)];
}
