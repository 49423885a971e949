// The ways in which two texts differ that a person takes for the same.
const FOLDS = {
  'unicode-form': (text: string): string => text.normalize('NFKC').replaceAll(/[\p{Pd}\u2212]/gu, '-'),
  spaces: (text: string): string => text.replaceAll(/[\s\p{Cf}]/gu, ''),
  // Through upper case, so that ß meets SS.
  'letter-case': (text: string): string => text.toUpperCase().toLowerCase(),
  'leading-zeros': (text: string): string => text.replaceAll(/(?<![\d.,])0+(?=\d)/g, ''),
};

export type Spelling = keyof typeof FOLDS;
const SPELLINGS = Object.keys(FOLDS) as Spelling[];

export const SPELLING_NAMES: Record<Spelling, string> = {
  'unicode-form': 'Unicode form',
  spaces: 'spaces',
  'letter-case': 'letter case',
  'leading-zeros': 'leading zeros',
};

export const fold = (text: string, spellings: readonly Spelling[] = SPELLINGS): string =>
  spellings.reduce((folded, spelling) => FOLDS[spelling](folded), text);

/** The fewest spellings that account for the difference; none when the texts really differ. */
export function spellingsBetween(a: string, b: string): Spelling[] {
  if (fold(a) !== fold(b)) return [];
  return SPELLINGS.reduce((needed, spelling) => {
    const others = needed.filter((other) => other !== spelling);
    return fold(a, others) === fold(b, others) ? others : needed;
  }, SPELLINGS);
}

/** As JSON, with escapes for the characters that would hide the difference. */
export function revealed(text: string, spellings: readonly Spelling[] = []): string {
  const hidden = spellings.includes('unicode-form') ? /[^ -~]/g : /[^\S ]|\p{Cf}/gu;
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replaceAll(hidden, (character) => character.split('').map(escape).join(''));
}

const LONGEST_MISTYPED = 40;

/** What the sender may have meant: other spellings first, then a swapped, added or wrong character. */
export function* variantsOf(text: string): Generator<string> {
  const trimmed = text.trim();
  for (const cased of [trimmed, trimmed.toUpperCase(), trimmed.toLowerCase()]) {
    yield* [cased.normalize('NFC'), cased.normalize('NFD')];
  }
  if (text.length > LONGEST_MISTYPED) return;
  for (let at = text.length - 1; at >= 0; at--) {
    const [before, character, after] = [text.slice(0, at), text.charAt(at), text.slice(at + 1)];
    yield before + after.charAt(0) + character + after.slice(1);
    yield before + after;
    if (/\d/.test(character)) for (let digit = 0; digit < 10; digit++) yield before + digit + after;
  }
}
