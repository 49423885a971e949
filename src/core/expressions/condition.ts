import { type Expression, feel } from './expression.ts';
import { findFeelFault } from './feel/compile-feel.ts';
import { translateCondition } from './foreign-condition.ts';

/** Words side by side, with nothing that an expression has: "Quote available", "Is it paid?". */
const PROSE = /^[\p{L}\d\s]*[?.!]?$/u;
const KEYWORDS = /\s+(?:and|or|in|between|instance of)\s+/;
const isProse = (text: string): boolean =>
  PROSE.test(text) &&
  !/^(?:if|some|every|for)\s/.test(text) &&
  text.split(KEYWORDS).some((part) => /[\s?!]/.test(part));

/** Signs of another language in text that FEEL would parse too, with another meaning. */
const FOREIGN =
  /\b(?:True|False|None|undefined|nil|div|mod|eq|ne|gt|ge|lt|le|is)\b(?! defined)|\bnot\s+[^\s(]|^return\b|\$|\.length\b|\/\//;
const WITHOUT_MEANING = /^_?undefined$/;

/**
 * A condition as FEEL, or `undefined` when it cannot be read for certain. The declared language settles only that
 * text is FEEL, because many tools write BPMN's default, XPath, whatever the text is.
 */
export function readCondition({ text: source, language }: { text: string; language?: string }): Expression | undefined {
  const text = source.trim();
  if (!text || WITHOUT_MEANING.test(text)) return undefined;
  if (text.startsWith('=') || /feel/i.test(language ?? '')) return feel(text);
  const code = text.replaceAll(/"(?:[^"\\]|\\.)*"|`[^`]*`/g, '""');
  if (!FOREIGN.test(code) && !findFeelFault(text)) return isProse(text) ? undefined : feel(text);
  const translated = translateCondition(text);
  return translated === undefined || findFeelFault(translated) ? undefined : feel(translated);
}
