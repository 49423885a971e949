import type { Expression } from '../../../../core/expressions/expression.ts';
import { evaluateOnSample, readSample, type SampleFault, type SampleSource } from '../../../../core/project/sample.ts';
import { parseJson, stringifyJson } from '../../../../core/values/json.ts';
import type { PropertyType } from '../../../../core/values/property-type.ts';
import { typeOf, type Value } from '../../../../core/values/value.ts';

/** An expression to try on a sample. It is plain data, so that a worker can take it. */
export interface Trial {
  source: SampleSource;
  sample: string;
  expression: Expression;
  /** For an alias: the type to convert the result to. */
  type?: PropertyType;
  /** Each name with its value as it was typed. */
  variables?: [string, string][];
}

/** `value` is a property's value, or else JSON, whose `kind` is absent for null. */
export type Outcome = { value: string; kind?: string } | SampleFault;

const MAX_RESULT_LENGTH = 600;
export const EXAMPLE_NAMES = {
  instance: { id: 'Process#1', process: 'Process', correlationId: '1'.padStart(32, '0') },
};

/** What is not JSON is taken as text, so that `Acme` needs no quotes. */
function typedValue(text: string): Value {
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}

/** The formats of the sample and the expression must be loaded. */
export function runTrial({ source, sample, expression, type, variables = [] }: Trial): Outcome {
  if (type) return readSample(source, sample, expression, type);
  const tried = Object.fromEntries(variables.map(([name, text]) => [name, typedValue(text)]));
  const result = evaluateOnSample(source, sample, expression, { ...EXAMPLE_NAMES, ...tried });
  if ('reason' in result) return result;
  const text = stringifyJson(result.value);
  return {
    value: text.length > MAX_RESULT_LENGTH ? `${text.slice(0, MAX_RESULT_LENGTH)}…` : text,
    kind: result.value === null ? undefined : typeOf(result.value),
  };
}
