import { type Context, entryOf } from '../values/value.ts';
import type { Environment, Evaluator, Expression } from './expression.ts';
import { compileFeel } from './feel/compile-feel.ts';
import { compileXPath } from './xpath/compile-xpath.ts';

/** Never throws: text that does not parse gives an evaluator that does. XPath needs `loadFormats(['xml'])` to run. */
export function compileExpression({ text, language, namespaces }: Expression): Evaluator {
  return language === 'xpath' ? compileXPath(text, namespaces) : compileFeel(text);
}

export function environmentOf(context: Context, now = 0): Environment {
  return { lookup: (name) => entryOf(context, name), names: () => Object.keys(context), now };
}
