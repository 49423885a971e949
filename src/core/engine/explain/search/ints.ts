const PAGE_BITS = 10;
const PAGE = 1 << PAGE_BITS;

/** A list of 32-bit integers that reads 0 where nothing was set. It has pages, so that growing copies nothing. */
export class Ints {
  private readonly pages: Int32Array[] = [];

  get(at: number): number {
    return this.pages[at >> PAGE_BITS]?.[at & (PAGE - 1)] ?? 0;
  }

  set(at: number, value: number): void {
    (this.pages[at >> PAGE_BITS] ??= new Int32Array(PAGE))[at & (PAGE - 1)] = value;
  }
}
