// An instance's correlation ID is computed from its name, and the name from the ID, so that no index is needed.
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';

const LENGTH = 32;
/** Each other's inverse modulo 2^32. */
const SCRAMBLE = 0x9e_37_79_b1;
const UNSCRAMBLE = 0x0e_8b_2f_51;

export function hashOf(text: string, seed: number): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x85_eb_ca_6b);
    hash ^= hash >>> 15;
  }
  return hash;
}

export function correlationIdOf({ processId, number, name }: Instance): string {
  const words = [Math.imul(number, SCRAMBLE) + hashOf(processId, 1), hashOf(name, 2), hashOf(name, 3), hashOf(name, 4)];
  return words.map((word) => (word >>> 0).toString(16).padStart(LENGTH / words.length, '0')).join('');
}

/** Live or ended. */
export function instanceWithId(run: Run, id: string): Instance | undefined {
  const first = Number.parseInt(id.slice(0, 8), 16);
  for (const [processId, roster] of run.rosters) {
    const instance = roster[Math.imul(first - hashOf(processId, 1), UNSCRAMBLE) - 1];
    if (instance && correlationIdOf(instance) === id.toLowerCase()) return instance;
  }
  return undefined;
}

/** An ID may touch other letters and digits, as in `Case0a1b…`, so every position is tried. */
export function instancesNamedIn(run: Run, text: string): Instance[] {
  const found = new Set<Instance>();
  for (const [, id] of text.matchAll(new RegExp(`(?=([\\da-f]{${LENGTH}}))`, 'gi'))) {
    const instance = instanceWithId(run, id!);
    if (instance) found.add(instance);
  }
  return [...found];
}
