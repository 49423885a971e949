/** A list of 32-bit integers that grows, and reads 0 where nothing was set. */
export class Ints {
  private items = new Int32Array(16);

  get(at: number): number {
    return this.items[at] ?? 0;
  }

  set(at: number, value: number): void {
    if (at >= this.items.length) {
      const grown = new Int32Array(Math.max(2 * this.items.length, at + 1));
      grown.set(this.items);
      this.items = grown;
    }
    this.items[at] = value;
  }
}
