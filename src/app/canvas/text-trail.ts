const REMEMBERED = 30;

/** The file's text at the last positions of a modeler's command stack. */
export class TextTrail {
  #texts: string[] = [];
  #position = 0;

  get current(): string | undefined {
    return this.#texts[this.#position];
  }

  reset(text?: string): void {
    this.#texts = text === undefined ? [] : [text];
    this.#position = 0;
  }

  push(text: string): void {
    this.#texts = [...this.#texts.slice(0, this.#position + 1), text].slice(-REMEMBERED);
    this.#position = this.#texts.length - 1;
  }

  /** The number of commands to redo, or if negative to undo; `undefined` when they do not lead to this text. */
  moveTo(text: string): number | undefined {
    const earlier = this.#texts.lastIndexOf(text, this.#position);
    const target = earlier >= 0 ? earlier : this.#texts.indexOf(text, this.#position);
    if (target < 0) return undefined;
    const distance = target - this.#position;
    this.#position = target;
    return distance;
  }
}
