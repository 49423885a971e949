import { Ints } from './ints.ts';

/** No question follows a chain further, however many entries share a label. */
const LONGEST_WALK = 200;
const MOST_PER_BUCKET = 4;

/** FNV-1a, with the high bits folded down, because the low ones pick the bucket. */
function hashOf(label: string): number {
  let hash = 0x81_1c_9d_c5;
  for (let at = 0; at < label.length; at++) hash = Math.imul(hash ^ label.charCodeAt(at), 0x01_00_01_93);
  return hash ^ (hash >>> 16);
}

/**
 * Numbers filed under labels, newest first. It keeps a label's hash alone, in typed arrays: a million strings in a Map
 * would double a run's memory. A collision only adds a candidate, which is compared like any other.
 */
export class Chains {
  private size = 0;
  /** Entries count from 1, so that 0 ends a chain. */
  private heads = new Int32Array(16);
  private readonly hashes = new Ints();
  private readonly numbers = new Ints();
  private readonly older = new Ints();

  add(label: string, number: number): void {
    const entry = ++this.size;
    this.hashes.set(entry, hashOf(label));
    this.numbers.set(entry, number);
    if (entry > this.heads.length * MOST_PER_BUCKET) {
      this.heads = new Int32Array(this.heads.length * MOST_PER_BUCKET);
      for (let earlier = 1; earlier < entry; earlier++) this.link(earlier);
    }
    this.link(entry);
  }

  find(label: string): number[] {
    const hash = hashOf(label);
    const found: number[] = [];
    let entry = this.heads[hash & (this.heads.length - 1)]!;
    for (; entry && found.length < LONGEST_WALK; entry = this.older.get(entry)) {
      if (this.hashes.get(entry) === hash) found.push(this.numbers.get(entry));
    }
    return found;
  }

  private link(entry: number): void {
    const bucket = this.hashes.get(entry) & (this.heads.length - 1);
    this.older.set(entry, this.heads[bucket]!);
    this.heads[bucket] = entry;
  }
}
