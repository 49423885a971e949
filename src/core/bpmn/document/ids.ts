import type { BpmnElement } from '../element.ts';
import { allWithin } from '../moddle.ts';

const LETTER = 'A-Za-z_\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u02FF\u0370-\u037D\u037F-\u1FFF\u3001-\uD7FF';
const STARTS_WELL = new RegExp(`^[${LETTER}]`, 'u');
const ILLEGAL = new RegExp(`[^${LETTER}0-9.\u00B7-]`, 'gu');

/** The text itself where XML allows it as an id, else the nearest that it allows. */
export function legalId(text: string): string {
  const id = text.trim().replace(ILLEGAL, '_');
  return STARTS_WELL.test(id) ? id : `_${id}`;
}

/** Gives legal ids that none has yet, the same ones each time. */
export type IdSource = (wanted: string) => string;

export function idsBeside(existing: Iterable<string | undefined>): IdSource {
  const taken = new Set(existing);
  const counts = new Map<string, number>();
  return (wanted) => {
    const base = legalId(wanted);
    let id = base;
    for (let count = counts.get(base) ?? 2; taken.has(id); counts.set(base, ++count)) id = `${base}_${count}`;
    taken.add(id);
    return id;
  };
}

export const idsFor = (definitions: BpmnElement): IdSource => idsBeside(allWithin(definitions).map(({ id }) => id));
