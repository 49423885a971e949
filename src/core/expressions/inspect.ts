import { isFormatLoaded } from '../values/payload.ts';
import type { Expression, SyntaxFault } from './expression.ts';
import { findFeelFault, freeNamesOf } from './feel/compile-feel.ts';
import { plainPathOf } from './feel/path.ts';
import { findXPathFault } from './xpath/compile-xpath.ts';
import { parseSimplePath, TEXT } from './xpath/simple-path.ts';

/** Also finds unknown functions and wrong arguments. XPath is judged only after `loadFormats(['xml'])`. */
export function findSyntaxError({ text, language, namespaces }: Expression): SyntaxFault | undefined {
  if (language === 'feel') return findFeelFault(text);
  return isFormatLoaded('xml') ? findXPathFault(text, namespaces) : undefined;
}

/** The outside names that an expression may read. XPath reads `payload`, unless it is a literal. */
export function namesIn({ text, language }: Expression): string[] {
  if (language === 'feel') return freeNamesOf(text);
  return /^\s*(?:'[^']*'|"[^"]*"|[\d.]+|true\(\)|false\(\))\s*$/.test(text) ? [] : ['payload'];
}

/** The steps of an expression that is only a path: `['payload', 'order', 'id']`. In XPath they are the local names. */
export function pathOf({ text, language }: Expression): string[] | undefined {
  if (language === 'feel') return plainPathOf(text, { hyphens: true });
  const steps = parseSimplePath(text);
  return steps && ['payload', ...steps.map(({ name }) => name).filter((name) => name !== TEXT)];
}
