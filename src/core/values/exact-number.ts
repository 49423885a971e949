/** A number whose spelling a double would lose: `007`, `1.10`, `9007199254740993`. */
export class ExactNumber {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}
