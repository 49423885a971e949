/** First in, first out, on a ring that grows. */
export class Queue<T> {
  size = 0;
  private ring: (T | undefined)[] = Array.from({ length: 8 });
  private head = 0;

  push(item: T): void {
    if (this.size === this.ring.length) {
      this.ring = [...this.toArray(), ...Array.from<undefined>({ length: this.size })];
      this.head = 0;
    }
    this.ring[(this.head + this.size++) & (this.ring.length - 1)] = item;
  }

  peek(): T | undefined {
    return this.ring[this.head];
  }

  shift(): T | undefined {
    const item = this.ring[this.head];
    if (item === undefined) return undefined;
    this.ring[this.head] = undefined;
    this.head = (this.head + 1) & (this.ring.length - 1);
    this.size--;
    return item;
  }

  remove(item: T): void {
    for (let left = this.size; left > 0; left--) {
      const next = this.shift()!;
      if (next !== item) this.push(next);
    }
  }

  toArray(): T[] {
    return Array.from({ length: this.size }, (_, at) => this.ring[(this.head + at) & (this.ring.length - 1)]!);
  }
}
