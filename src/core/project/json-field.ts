import leven from 'leven';
import { InputError } from '../input-error.ts';
import { type Context, entryOf, isContext, type Value } from '../values/value.ts';

type Path = (string | number)[];

/** A place in a JSON file. Asking it for the wrong kind of value refuses the file, with that place's line. */
export class JsonField {
  readonly value: Value | undefined;
  readonly #source: { file: string; text: string };
  readonly #path: Path;

  constructor(source: { file: string; text: string }, value: Value | undefined, path: Path = []) {
    this.#source = source;
    this.value = value;
    this.#path = path;
  }

  get isObject(): boolean {
    return isContext(this.value);
  }

  refuse(fault: string): never {
    const place = this.#path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');
    const line = lineOf(this.#source.text, this.#path);
    const reason = `${place.slice(1) || 'the file'} ${fault}`.replaceAll('\n', String.raw`\n`);
    throw new InputError(reason, { file: this.#source.file, line });
  }

  optional(): this | undefined {
    return this.value === undefined || this.value === null ? undefined : this;
  }

  required(): this {
    return this.optional() ?? this.refuse('is missing');
  }

  field(name: string): JsonField {
    return new JsonField(this.#source, entryOf(this.#object(), name), [...this.#path, name]);
  }

  entries(): [string, JsonField][] {
    return this.optional() ? Object.keys(this.#object()).map((name) => [name, this.field(name)]) : [];
  }

  items(): JsonField[] {
    const items = this.value ?? [];
    if (!Array.isArray(items)) this.refuse('must be a list');
    return (items as Value[]).map((item, index) => new JsonField(this.#source, item, [...this.#path, index]));
  }

  text(): string {
    const { value } = this.required();
    return typeof value === 'string' ? value : this.refuse('must be text in quotes');
  }

  texts(): Record<string, string> {
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.text()]));
  }

  name(): string {
    return this.text() || this.refuse('must not be empty');
  }

  choice<Choice extends string>(choices: readonly Choice[]): Choice {
    const text = this.text();
    return (
      choices.find((choice) => choice === text) ?? this.refuse(`is "${text}", but must be one of ${choices.join(', ')}`)
    );
  }

  checkedBy(check: (text: string) => unknown): string {
    const text = this.text();
    try {
      check(text);
    } catch (error) {
      if (error instanceof InputError) this.refuse(`cannot be used: ${error.reason}`);
      throw error;
    }
    return text;
  }

  /** The fields other than the known ones, to be kept. One that looks like a slip for a known one is refused. */
  fieldsBeyond(...known: string[]): Context | undefined {
    const others = Object.entries(this.#object()).filter(([name]) => !known.includes(name));
    for (const [name] of others) {
      const meant = known.find((candidate) => isSlipFor(candidate.toLowerCase(), name.toLowerCase()));
      if (meant) this.field(name).refuse(`is not a field here; did you mean "${meant}"?`);
    }
    return others.length > 0 ? Object.fromEntries(others) : undefined;
  }

  #object(): Context {
    return isContext(this.value) ? this.value : this.refuse('must be an object in { }');
  }
}

const lettersOf = (word: string): string => word.split('').toSorted().join('');

const isSlipFor = (known: string, typed: string): boolean =>
  leven(known, typed) <= (known.length > 4 ? 1 + Math.floor(known.length / 5) : 1) ||
  lettersOf(known) === lettersOf(typed);

/** The line of the value at a path in valid JSON, or of its nearest ancestor that exists. */
function lineOf(text: string, path: Path): number {
  const at: (string | number | undefined)[] = [];
  let best = { depth: 0, offset: 0 };
  for (const { 0: token, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],]|[^\s{}[\],:"]+/g)) {
    const step = at.at(-1);
    if (token === '}' || token === ']') at.pop();
    else if (token === ',') at[at.length - 1] = typeof step === 'number' ? step + 1 : undefined;
    else if (at.length > 0 && step === undefined) at[at.length - 1] = JSON.parse(token) as string;
    else {
      const isOnPath = at.length <= path.length && at.every((name, depth) => name === path[depth]);
      if (isOnPath && at.length > best.depth) best = { depth: at.length, offset: index };
      if (token === '{' || token === '[') at.push(token === '[' ? 0 : undefined);
    }
  }
  return text.slice(0, best.offset).split(/\r\n?|\n/).length;
}
