function mixed(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Gives 32 random bits for each whole number, and never the same for two. */
export type Dice = (index: number) => number;

/** A draw depends on the seed, the purpose and its index alone, and not on what was drawn before it. */
export function diceFor(seed: number, purpose: string): Dice {
  let key = 0;
  for (const character of `${seed} ${purpose}`) key = mixed(key + character.codePointAt(0)!);
  return (index) => mixed(mixed(index) ^ key);
}

/** From 0 up to, but not including, 1. */
export const shareOf = (bits: number): number => bits / 2 ** 32;

/** The numbers below `count`, in a random order. */
export function shuffled(count: number, dice: Dice): Uint32Array {
  const numbers = new Uint32Array(count);
  for (let at = 0; at < count; at++) {
    const other = Math.floor(shareOf(dice(at)) * (at + 1));
    numbers[at] = numbers[other]!;
    numbers[other] = at;
  }
  return numbers;
}
