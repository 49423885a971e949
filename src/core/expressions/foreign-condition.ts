import { feelName } from '../values/field-path.ts';

const TOKEN =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\d+(?:\.\d+)?|(?:bpmn\d?:|\$)?[\p{L}_][\p{L}\d_]*|[=!]==?|[<>]=?|&&|\|\||\S/gu;
const MAX_TOKENS = 500;

const table = (entries: Record<string, string>): ReadonlyMap<string, string> =>
  new Map(Object.entries(entries).flatMap(([spellings, meaning]) => spellings.split(' ').map((s) => [s, meaning])));

const OR = table({ '|| or': 'or' });
const AND = table({ '&& and': 'and' });
const RELATIONS = table({
  '== === = eq': '=',
  '!= !== ne': '!=',
  '< lt': '<',
  '<= le': '<=',
  '> gt': '>',
  '>= ge': '>=',
});
const SUMS = table({ '+': '+', '-': '-' });
// Division is left out: it truncates in Java and Python 2, and not elsewhere.
const PRODUCTS = table({ '*': '*', div: '/' });
const LITERALS = table({ 'true True': 'true', 'false False': 'false', 'null None nil undefined': 'null' });
const METHODS = table({
  contains: 'contains',
  'startsWith startswith': 'starts with',
  'endsWith endswith': 'ends with',
});
const VARIABLE_READERS = /^(?:bpmn\d?:)?getDataObject$|^(?:execution|kcontext)\.getVariable$/;
const RESERVED = /^(?:and|or|not|is|in|if|else|new|empty|typeof|return|eq|ne|lt|le|gt|ge|div|mod)$/;

class Untranslatable extends Error {}

/** Recursive descent over what JUEL, Java, JavaScript, Groovy, Python and XPath conditions have in common. */
class Translator {
  readonly #tokens: string[];
  #index = 0;

  constructor(tokens: string[]) {
    this.#tokens = tokens;
  }

  whole(): string {
    const text = this.#disjunction();
    if (this.#index < this.#tokens.length) throw new Untranslatable();
    return text;
  }

  #peek(): string {
    return this.#tokens[this.#index] ?? '';
  }

  #take(token: string): boolean {
    return this.#peek() === token && ++this.#index > 0;
  }

  #expect(pattern: RegExp): string {
    const token = this.#tokens[this.#index++] ?? '';
    if (!pattern.test(token)) throw new Untranslatable();
    return token;
  }

  #chain(operators: ReadonlyMap<string, string>, operand: () => string, most = Infinity): string {
    let text = operand();
    for (let count = 0; count < most && operators.has(this.#peek()); count++) {
      text += ` ${operators.get(this.#expect(/./))} ${operand()}`;
    }
    return text;
  }

  #disjunction(): string {
    return this.#chain(OR, () => this.#chain(AND, () => this.#negation()));
  }

  /** `not a == b` negates the comparison in Python and only `a` in JUEL, so it is read only where both agree. */
  #negation(): string {
    const sum = (): string => this.#chain(SUMS, () => this.#chain(PRODUCTS, () => this.#unary()));
    if (this.#take('not')) return negate(this.#unary());
    // One comparison at most: Python chains `a < b < c`, and the others do not.
    const text = this.#chain(RELATIONS, sum, 1);
    if (!this.#take('is')) return text;
    return `${text} ${this.#take('not') ? '!=' : '='} ${LITERALS.get(this.#expect(/^(?:None|True|False)$/))}`;
  }

  #unary(): string {
    if (this.#take('!')) return negate(this.#unary());
    if (this.#take('-')) return `-${this.#unary()}`;
    let text = this.#primary();
    while (this.#take('.')) {
      const name = this.#expect(/^(?!length$)[\p{L}_]/u);
      text = this.#take('(') ? this.#call(text, name) : `${text}.${feelName(name)}`;
    }
    return text;
  }

  #call(target: string, method: string): string {
    if (VARIABLE_READERS.test(`${target}.${method}`)) return this.#variable();
    if (method !== 'equals' && !METHODS.has(method)) throw new Untranslatable();
    const argument = this.#disjunction();
    this.#expect(/^\)$/);
    if (method === 'equals') return `(${target} = (${argument}))`;
    const call = `${METHODS.get(method)}(${target}, ${argument})`;
    if (method !== 'contains') return call;
    return `(if ${target} instance of list then list contains(${target}, ${argument}) else ${call})`;
  }

  #variable(): string {
    const name = this.#expect(/^["'][^`\\]+["']$/).slice(1, -1);
    this.#expect(/^\)$/);
    // An XPath into a data object, which is lifted as a context of local names.
    let path = feelName(name);
    while (this.#take('/')) {
      const first = this.#expect(/^[\p{L}_]/u);
      path += `.${feelName(this.#take(':') ? this.#expect(/^[\p{L}_]/u) : first)}`;
      if (/^[-.(]$/.test(this.#peek())) throw new Untranslatable();
    }
    return path;
  }

  #primary(): string {
    if (this.#take('(')) return `(${this.#disjunction()}${this.#expect(/^\)$/)}`;
    // A leading zero makes an octal number in some of these languages.
    const token = this.#expect(/^(?:["'].|(?!0\d)\d|\$?[\p{L}_])/u);
    if (/^\d/.test(token) || token.startsWith('"')) return token;
    if (token.startsWith("'"))
      return `"${token.slice(1, -1).replaceAll(/\\.|"/g, (s) => (s === '"' ? '\\"' : s === "\\'" ? "'" : s))}"`;
    const literal = LITERALS.get(token);
    if (literal) {
      if (this.#take('(')) this.#expect(/^\)$/);
      return literal;
    }
    if (VARIABLE_READERS.test(token) && this.#take('(')) return this.#variable();
    if (RESERVED.test(token) || token.includes(':')) throw new Untranslatable();
    return feelName(token.replace(/^\$/, ''));
  }
}

const negate = (operand: string): string => `not(${operand})`;

/** The FEEL for a condition in another language, where it has the same meaning in all the languages that it may be in. */
export function translateCondition(source: string): string | undefined {
  const text = /^[$#]\{([^]*)\}$/.exec(source)?.[1] ?? source.replace(/^return\b/, '').replace(/;$/, '');
  const tokens = text.match(TOKEN) ?? [];
  if (tokens.length > MAX_TOKENS) return undefined;
  try {
    return new Translator(tokens).whole();
  } catch (error) {
    if (error instanceof Untranslatable) return undefined;
    throw error;
  }
}
