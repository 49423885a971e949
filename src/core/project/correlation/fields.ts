import type { Expression } from '../../expressions/expression.ts';
import { InputError } from '../../input-error.ts';
import { type PayloadNode, payloadTree } from '../../values/payload-tree.ts';
import { type PropertyType, toPropertyValue } from '../../values/property-type.ts';
import { capitalized } from '../../wording.ts';
import type { SampleSource } from '../sample.ts';

/** A value of a sample, with the name and type that a property for it would have. */
export interface Field {
  expression: Expression;
  name: string;
  type: PropertyType;
  /** As text; absent for null and empty text. */
  value?: string;
  /** An item of a list, which a message may have any number of. */
  inList?: boolean;
}

/** Names that say nothing without their parent: `order.id` is `orderId`. */
const GENERIC = /^(id|no|nr|number|code|ref|reference|key|name|value)$/i;
const isPosition = (name: string): boolean => /\[\d+\]$/.test(name);
const bare = (name: string): string => name.replaceAll(/^@|^.*:|\[\d+\]$/g, '');

function proposeName(path: string[]): string {
  const names = path.map(bare).filter(Boolean);
  const [own = 'value', parent] = names.toReversed();
  if (!GENERIC.test(own) || parent === undefined || /^(payload|headers)$/.test(parent)) return own;
  return parent + capitalized(own);
}

function* fieldsIn(nodes: PayloadNode[], above: string[]): Generator<Field> {
  for (const { name, expression, type, value = null, children } of nodes) {
    const path = [...above, name];
    const text = toPropertyValue(value, 'string');
    if (type)
      yield {
        expression,
        name: proposeName(path),
        type,
        value: typeof text === 'string' ? text : undefined,
        inList: path.some(isPosition),
      };
    yield* fieldsIn(children, path);
  }
}

/** None for a sample that does not parse. The format must be loaded. */
export function fieldsOf({ format, sampleHeaders }: SampleSource, sample: string | undefined): Field[] {
  if (sample === undefined) return [];
  try {
    return [...fieldsIn(payloadTree(format, sample, sampleHeaders), [])];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
