import { compileExpression, environmentOf } from '../expressions/compile.ts';
import { describeValue } from '../expressions/describe.ts';
import { type Expression, ExpressionError } from '../expressions/expression.ts';
import { findSyntaxError } from '../expressions/inspect.ts';
import { InputError } from '../input-error.ts';
import { parsePayload } from '../values/payload.ts';
import { MISSING_VALUE, type PropertyType, toPropertyValue } from '../values/property-type.ts';
import { type Context, isList, type Value } from '../values/value.ts';
import { capitalized } from '../wording.ts';
import type { MessageDefinition } from './catalogue.ts';

export type SampleSource = Pick<MessageDefinition, 'format' | 'sampleHeaders'>;

/** Why a sample gives no value. `text` is a sentence. */
export interface SampleFault {
  reason: 'missing-value' | 'wrong-type' | 'bad-expression' | 'bad-sample';
  text: string;
}

/** The time at which a scenario starts unless it sets a clock. */
const SAMPLE_CLOCK = Date.UTC(2025, 0, 1);

const sentence = (text: string): string => capitalized(text).replace(/(?<![.?])$/, '.');

/** `payload` and `headers`, as an alias sees them. Throws an `InputError` for a sample that does not parse. */
function namesOfSample({ format, sampleHeaders }: SampleSource, sample: string): Context {
  const { payload, headers } = parsePayload(format, sample);
  return { payload, headers: { ...headers, ...sampleHeaders } };
}

/** Evaluates an expression on a sample, and on `variables` where it sees any. The format must be loaded. */
export function evaluateOnSample(
  source: SampleSource,
  sample: string,
  expression: Expression,
  variables?: Context,
): { value: Value } | SampleFault {
  const fault = findSyntaxError(expression);
  if (fault) return { reason: 'bad-expression', text: sentence(fault.text) };
  try {
    return {
      value: compileExpression(expression)(
        environmentOf({ ...namesOfSample(source, sample), ...variables }, SAMPLE_CLOCK),
      ),
    };
  } catch (error) {
    if (error instanceof InputError)
      return { reason: 'bad-sample', text: `The sample cannot be read: ${error.message}.` };
    if (error instanceof ExpressionError) return { reason: 'wrong-type', text: sentence(error.message) };
    throw error;
  }
}

/** The value that an alias gives a property on a sample, or why it gives none. */
export function readSample(
  source: SampleSource,
  sample: string,
  expression: Expression,
  type: PropertyType,
): { value: string } | SampleFault {
  const result = evaluateOnSample(source, sample, expression);
  if ('reason' in result) return result;
  const found = result.value;
  const value = toPropertyValue(found, type);
  if (typeof value === 'string') return { value };
  if (value === MISSING_VALUE) {
    return {
      ...value,
      text: found === '' ? 'The alias finds empty text, which is no value.' : 'The alias finds nothing.',
    };
  }
  if (isList(found))
    return { ...value, text: `The alias finds a list of ${found.length}, and a property needs one value.` };
  return { ...value, text: sentence(`${describeValue(found)} is not a valid ${type}`) };
}
