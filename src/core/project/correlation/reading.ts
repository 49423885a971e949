import type { Expression } from '../../expressions/expression.ts';
import type { MessageDefinition } from '../catalogue.ts';
import type { roleOf } from '../elements.ts';
import type { SampleFault } from '../sample.ts';
import { findSyntaxError } from '../../expressions/inspect.ts';
import { readsVariables } from './aliases.ts';

/** An alias's value on a sample, or why it has none. Not every reason is a fault. */
export type Reading = { value: string } | { text: string; isFault: boolean };

export interface AliasSource {
  role: ReturnType<typeof roleOf>;
  /** A service task has none. */
  definition: MessageDefinition | undefined;
  sample: string | undefined;
}

/** `result` is what the alias gave on the sample, where there is one. */
export function readingOf(
  { role, definition }: AliasSource,
  expression: Expression | undefined,
  result: { value: string } | SampleFault | undefined,
): Reading {
  if (!expression?.text.trim()) return { text: 'There is no alias yet.', isFault: true };
  const fault = findSyntaxError(expression);
  if (fault) return { text: `Not valid: ${fault.text}`, isFault: true };
  if (result && 'value' in result) return result;
  if (readsVariables(expression)) {
    return role === 'receiver'
      ? {
          text: 'A receiver’s alias sees only payload and headers. The role Data compares with variables.',
          isFault: true,
        }
      : { text: 'It reads the instance, so it has a value only in a run.', isFault: false };
  }
  if (result) return { text: result.text, isFault: true };
  return { text: definition ? 'Add a sample to see the value.' : 'It has a value only in a run.', isFault: false };
}
