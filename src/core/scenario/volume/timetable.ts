// When each step of each round comes.
import { Heap } from '../../engine/state/heap.ts';
import { addDuration } from '../../values/time.ts';
import { delaysOf } from './parse-volume.ts';
import { diceFor, shareOf, shuffled } from './random.ts';
import type { GenerateStep } from './steps.ts';

export interface Turn {
  /** Both from 0. */
  round: number;
  step: number;
  time: number;
  /** Its place in the order before any delay. */
  slot: number;
}

/** Gives `step * count + round` for a slot. */
function orderOf({ count, each, order = 'by-round', seed = 1 }: GenerateStep): (slot: number) => number {
  if (order === 'by-round') return (slot) => (slot % each.length) * count + Math.floor(slot / each.length);
  if (order === 'by-step') return (slot) => slot;
  const size = order === 'mixed' ? count * each.length : count;
  const decks = Array.from({ length: order === 'mixed' ? 1 : each.length }, (_, deck) =>
    shuffled(size, diceFor(seed, `order ${deck}`)),
  );
  return (slot) => slot - (slot % size) + decks[Math.floor(slot / size)]![slot % size]!;
}

/** In order of time. Only the turns that a delay holds back are in memory. */
export function* timetable(generate: GenerateStep, start: number): Generator<Turn, void> {
  const { count, each, over, order = 'by-round', seed = 1, from = 1 } = generate;
  const slots = count * each.length;
  const span = over === undefined ? 0 : addDuration(start, over) - start;
  const turnAt = orderOf(generate);
  const steps = each.map(({ delay = 'PT0S', chance = 1 }, step) => {
    const [least, most] = delaysOf(delay, start);
    return { least, most, chance, lateness: diceFor(seed, `delay ${step}`), luck: diceFor(seed, `chance ${step}`) };
  });
  const delayed = new Heap<Turn>((a, b) => a.time < b.time || (a.time === b.time && a.slot < b.slot));

  for (let slot = 0; slot < slots; slot++) {
    const turn = turnAt(slot);
    const round = turn % count;
    const step = (turn - round) / count;
    const { least, most, chance, lateness, luck } = steps[step]!;
    if (shareOf(luck(from + round)) >= chance) continue;
    const now = start + Math.floor(span * (order === 'by-round' ? round / count : slot / slots));
    while (delayed.items.length && delayed.peek()!.time <= now) yield delayed.pop()!;
    const time = now + least + Math.floor(shareOf(lateness(from + round)) * (most - least + 1));
    if (time > now) delayed.push({ round, step, time, slot });
    else yield { round, step, time, slot };
  }
  while (delayed.items.length) yield delayed.pop()!;
}
