import type { Value } from '../values/value.ts';

export interface Expression {
  text: string;
  language: 'feel' | 'xpath';
  /** XPath prefixes and their URIs. */
  namespaces?: Record<string, string>;
}

export const feel = (text: string): Expression => ({ text, language: 'feel' });

/** What an expression sees. XPath reads the XML text that is named `payload`. */
export interface Environment {
  /** `undefined` for a name that does not exist. */
  lookup(name: string): Value | undefined;
  /** Every visible name. Slow, so only for text that cannot be parsed without them. */
  names(): string[];
  /** The virtual clock, in milliseconds since 1970. */
  readonly now: number;
}

/** Throws an `ExpressionError` when the text does not parse or the evaluation fails. */
export type Evaluator = (environment: Environment) => Value;

export class ExpressionError extends Error {
  override readonly name = 'ExpressionError';
}

/** What is wrong with an expression's text, and where. */
export interface SyntaxFault {
  text: string;
  from: number;
  to: number;
}

/** How BPMN names the languages. */
export const LANGUAGE_URIS = {
  feel: 'https://www.omg.org/spec/DMN/20191111/FEEL/',
  xpath: 'http://www.w3.org/1999/XPath',
};
