import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../input-error.ts';
import { numberFromText } from './exact-number.ts';
import { checkPayloadLength, MAX_NESTING, tooDeep } from './limits.ts';
import type { Value } from './value.ts';

/** Text without any of these has only numbers that a double keeps, and skips the slow reviver. */
const MAY_LOSE_DIGITS = /\d[.eE]|\d{16}|-0/;

const FAULTS = new Map([
  ['InvalidSymbol', 'unexpected text (names and strings need double quotes)'],
  ['PropertyNameExpected', 'expected a name in double quotes'],
  ['ValueExpected', 'expected a value'],
  ['ColonExpected', 'expected a colon'],
  ['CommaExpected', 'expected a comma'],
  ['CloseBraceExpected', 'expected }'],
  ['CloseBracketExpected', 'expected ]'],
  ['EndOfFileExpected', 'more text after the end of the value'],
  ['InvalidCommentToken', 'JSON has no comments'],
  ['UnexpectedEndOfString', 'a string is not closed'],
]);

const keepDigits = (_name: string, value: unknown, context?: { source: string }): unknown =>
  typeof value === 'number' && context ? numberFromText(context.source) : value;

/** Keeps every number as it was written. */
export function parseJson(source: string, { file }: { file?: string } = {}): Value {
  checkPayloadLength(source, file);
  const text = source.startsWith('\uFEFF') ? source.slice(1) : source;
  try {
    const value = JSON.parse(text, MAY_LOSE_DIGITS.test(text) ? keepDigits : undefined) as Value;
    if (text.length > 2 * MAX_NESTING && nestsDeeperThan(value, MAX_NESTING)) throw tooDeep();
    return value;
  } catch (error) {
    throwFirstFault(text, file);
    throw new InputError(error instanceof InputError ? error.reason : 'not valid JSON', { file });
  }
}

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null || Object.getPrototypeOf(value)?.toJSON) return false;
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(child, levels - 1));
}

/** `JSON.parse` does not always say where it stopped. */
function throwFirstFault(text: string, file: string | undefined): void {
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number): void => {
    if (++depth > MAX_NESTING) throw tooDeep({ file, line: line + 1 });
  };
  const leave = (): void => {
    depth--;
  };
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError(error, _offset, _length, line, column) {
        const code = printParseErrorCode(error);
        const fault = FAULTS.get(code) ?? code.replaceAll(/\B[A-Z]/g, ' $&').toLowerCase();
        throw new InputError(`not valid JSON at column ${column + 1}: ${fault}`, { file, line: line + 1 });
      },
    },
    { disallowComments: true },
  );
}

export const stringifyJson = (value: Value, indent?: number): string => JSON.stringify(value, undefined, indent);
