/** Input that cannot be used. The message is one line that names the file, the line and the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly reason: string;
  readonly file: string | undefined;
  readonly line: number | undefined;

  constructor(reason: string, { file, line }: { file?: string; line?: number } = {}) {
    const place = file === undefined ? line && `line ${line}` : line ? `${file}:${line}` : file;
    super(place ? `${place}: ${reason}` : reason);
    this.reason = reason;
    this.file = file;
    this.line = line;
  }
}
