/** A binary heap: `peek` and `pop` give the item that comes before all others. */
export class Heap<T> {
  readonly items: T[] = [];
  private readonly before: (a: T, b: T) => boolean;

  constructor(before: (a: T, b: T) => boolean) {
    this.before = before;
  }

  peek(): T | undefined {
    return this.items[0];
  }

  push(item: T): void {
    this.rise(this.items.length, item);
  }

  pop(): T | undefined {
    const { items } = this;
    const first = items[0];
    const last = items.pop()!;
    if (items.length) this.sink(last);
    return first;
  }

  remove(item: T): void {
    const { items } = this;
    for (let at = items.indexOf(item); at > 0; at = (at - 1) >> 1) items[at] = items[(at - 1) >> 1]!;
    this.pop();
  }

  private rise(from: number, item: T): void {
    const { items } = this;
    let at = from;
    for (; at > 0 && this.before(item, items[(at - 1) >> 1]!); at = (at - 1) >> 1) items[at] = items[(at - 1) >> 1]!;
    items[at] = item;
  }

  private sink(item: T): void {
    const { items } = this;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && this.before(items[child + 1]!, items[child]!)) child++;
      if (!this.before(items[child]!, item)) break;
      items[at] = items[child]!;
      at = child;
    }
    items[at] = item;
  }
}
