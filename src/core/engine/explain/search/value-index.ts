import type { KeyTable, KeyValue } from '../../routing/key-table.ts';
import { Chains } from './chains.ts';
import { type Allowance, COST_PER_LABEL, labelsOf } from './labels.ts';

/** A key's values by what they have in common. */
export class ValueIndex {
  /** In order of first appearance. */
  readonly values: KeyValue[] = [];
  private readonly table: KeyTable;
  /** A Map's iterator sees later entries, as long as it is never asked past the end. */
  private readonly unread: Iterator<KeyValue>;
  private readonly chains = new Chains();

  constructor(table: KeyTable) {
    this.table = table;
    this.unread = table.values.values();
  }

  /** True when it is up to date. */
  catchUp(allowance: Allowance): boolean {
    while (this.values.length < this.table.values.size) {
      if (allowance.left <= 0) return false;
      const value = this.unread.next().value as KeyValue;
      const at = this.values.push(value) - 1;
      const { whole, single } = labelsOf(value.parts);
      for (const label of [whole!, ...single]) this.chains.add(label, at);
      allowance.left -= COST_PER_LABEL * (1 + single.length);
    }
    return true;
  }

  find(label: string): KeyValue[] {
    return this.chains.find(label).map((at) => this.values[at]!);
  }
}
