import { type Expression, feel } from '../expressions/expression.ts';
import { translateCondition } from '../expressions/foreign-condition.ts';
import { findSyntaxError } from '../expressions/inspect.ts';
import { feelName } from '../values/field-path.ts';

const PIECE = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^]/g;
const MOST_CHARACTERS = 10_000;
const MOST_NESTING = 20;

/** FEEL for a value in Python, Java or JUEL: paths, literals, lists and dictionaries. Anything else is never guessed. */
export function translateValue(source: string): Expression | undefined {
  const text =
    source.length > MOST_CHARACTERS ? undefined : translate(source.trim().replace(/^[$#]\{([^]*)\}$/, '$1'), 0);
  return text === undefined || findSyntaxError(feel(text)) ? undefined : feel(text);
}

/** In JUEL, text without `${…}` is itself the value. */
export const translateJuel = (source: string): Expression | undefined =>
  /[$#]\{/.test(source) ? (/^[$#]\{/.test(source.trim()) ? translateValue(source) : undefined) : literal(source);

export const literal = (text: string): Expression => feel(JSON.stringify(text));

export const contextOf = (entries: [string, string][]): string =>
  `{ ${entries.map(([name, text]) => `${feelName(name) === name ? name : JSON.stringify(name)}: ${text}`).join(', ')} }`;

function translate(source: string, depth: number): string | undefined {
  const text = source.trim();
  const brackets = `${text.at(0)}${text.at(-1)}`;
  if (brackets !== '{}' && brackets !== '[]') {
    return translateCondition(text.replaceAll(/(?<=[\w\]])\[\s*(["'])([A-Za-z_]\w*)\1\s*\]/g, '.$2'));
  }
  if (depth > MOST_NESTING) return undefined;

  const parts = split(text.slice(1, -1), ',').filter((part) => part.trim());
  if (brackets === '[]') {
    const items = parts.map((part) => translate(part, depth + 1));
    return items.includes(undefined) ? undefined : `[${items.join(', ')}]`;
  }
  const entries = parts.flatMap((part): [string, string][] => {
    const [key = '', value = '', ...more] = split(part, ':');
    const name = /^\s*(["'])([^"'\\]*)\1\s*$/.exec(key)?.[2];
    const translated = more.length === 0 ? translate(value, depth + 1) : undefined;
    return name === undefined || translated === undefined ? [] : [[name, translated]];
  });
  // In FEEL an entry sees those before it, and in Python it does not.
  const shadows = entries.some(
    ([name, value], at) => value !== name && entries.slice(at + 1).some(([, later]) => mentions(later, name)),
  );
  if (entries.length < parts.length) return undefined;
  return shadows ? `context merge([${entries.map((entry) => contextOf([entry])).join(', ')}])` : contextOf(entries);
}

const mentions = (text: string, name: string): boolean =>
  text.split(/[^\p{L}\d_.]+/u).some((path) => path.split('.')[0] === name);

/** Splits at a separator that is outside all brackets and quotes. */
function split(text: string, separator: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const [piece] of text.matchAll(PIECE)) {
    depth += Number('{[('.includes(piece)) - Number('}])'.includes(piece));
    if (piece === separator && depth === 0) parts.push('');
    else parts[parts.length - 1] += piece;
  }
  return parts;
}
