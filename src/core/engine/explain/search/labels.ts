import type { Unreadable } from '../../../values/property-type.ts';
import { fold } from '../spelling.ts';

/** A key's value, property by property. A message may lack some. */
export type Parts = readonly (string | Unreadable)[];

/** What values that are alike have in common: all parts, in any spelling, and for a key of several, each single part. */
export function labelsOf(parts: Parts): { whole: string | undefined; single: string[] } {
  const folded = parts.flatMap((part, at) => (typeof part === 'string' ? `${at} ${fold(part)}` : []));
  return {
    whole: folded.length === parts.length ? folded.join(' ') : undefined,
    single: parts.length > 1 ? folded : [],
  };
}

/** The work that an index may still do, in units of about the time that one event of the log takes. */
export interface Allowance {
  left: number;
}

export const COST_PER_LABEL = 25;
