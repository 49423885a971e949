/** Rows that follow one another and have one height. */
export interface Band {
  count: number;
  height: number;
}

/** Browsers cap the height of an element. A longer list scrolls faster than its scroll bar. */
const TALLEST = 8_000_000;

export class ScrollGeometry {
  readonly count: number;
  /** Of the element that is scrolled. */
  readonly height: number;
  /** Pixels of the list per pixel scrolled. */
  readonly gearing: number;
  readonly #bands: readonly Band[];

  constructor(bands: readonly Band[], viewport: number) {
    this.#bands = bands;
    this.count = bands.reduce((sum, { count }) => sum + count, 0);
    const whole = this.offsetOf(this.count);
    this.height = Math.min(whole, TALLEST);
    this.gearing = whole > TALLEST ? (whole - viewport) / (TALLEST - viewport) : 1;
  }

  offsetOf(index: number): number {
    let [offset, left] = [0, index];
    for (const { count, height } of this.#bands) {
      offset += Math.min(left, count) * height;
      left = Math.max(0, left - count);
    }
    return offset;
  }

  indexAt(offset: number): number {
    let [index, left] = [0, offset];
    for (const { count, height } of this.#bands) {
      if (left < count * height) return index + Math.floor(left / height);
      index += count;
      left -= count * height;
    }
    return Math.max(0, index - 1);
  }
}
