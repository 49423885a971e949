/** A date, time or duration that an expression made, as ISO 8601 text. */
export class Moment {
  readonly kind: 'date' | 'time' | 'date and time' | 'duration';
  readonly text: string;

  constructor(kind: Moment['kind'], text: string) {
    this.kind = kind;
    this.text = text;
  }

  toString(): string {
    return this.text;
  }

  toJSON(): string {
    return this.text;
  }
}
