import { hashOf } from '../../routing/correlation-id.ts';
import { Ints } from './ints.ts';

/** No question follows a chain further, however many entries share a label. */
const LONGEST_WALK = 50;
const MOST_PER_BUCKET = 4;

/**
 * Numbers filed under labels, newest first. It keeps a label's hash alone, in typed arrays: a million strings in a Map
 * would double a run's memory. A collision only adds a candidate, which is compared like any other.
 */
export class Chains {
  /** Entries count from 1, so that 0 ends a chain. */
  private size = 0;
  /** Newest first. A full table stays as it is beside a larger one, so that no slice has to move a million entries. */
  private readonly tables = [new Int32Array(64)];
  private readonly hashes = new Ints();
  private readonly numbers = new Ints();
  private readonly older = new Ints();

  add(label: string, number: number): void {
    const { tables } = this;
    const [entry, hash] = [++this.size, hashOf(label, 1)];
    if (entry > tables[0]!.length * MOST_PER_BUCKET)
      tables.unshift(new Int32Array(tables[0]!.length * MOST_PER_BUCKET));
    const heads = tables[0]!;
    this.hashes.set(entry, hash);
    this.numbers.set(entry, number);
    this.older.set(entry, heads[hash & (heads.length - 1)]!);
    heads[hash & (heads.length - 1)] = entry;
  }

  find(label: string): number[] {
    const hash = hashOf(label, 1);
    const found: number[] = [];
    for (const heads of this.tables) {
      let entry = heads[hash & (heads.length - 1)]!;
      for (; entry && found.length < LONGEST_WALK; entry = this.older.get(entry)) {
        if (this.hashes.get(entry) === hash) found.push(this.numbers.get(entry));
      }
    }
    return found;
  }
}
