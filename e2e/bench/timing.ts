import type { Figure } from './figure.ts';

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

export function millisecondsOf(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** The median of each measurement. They take turns, so that a busy moment hits all alike. */
export async function inTurns(rounds: number, measurements: (() => number | Promise<number>)[]): Promise<number[]> {
  const samples = measurements.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, measure] of measurements.entries()) samples[at]!.push(await measure());
  }
  return samples.map(median);
}

export function ratioFigure(work: string, ratio: number, of: string, most?: number): Figure {
  const measured = `${ratio.toFixed(2)} times ${of}`;
  return most === undefined ? { work, measured } : { work, measured, goal: `at most ${most}`, met: ratio <= most };
}

export const counted = (count: number): string => count.toLocaleString('en');
