import { type Expression, feel } from '../../expressions/expression.ts';
import { namesIn, pathOf } from '../../expressions/inspect.ts';
import { firstFree } from '../../first-free.ts';
import { definitionOf } from '../../project/catalogue.ts';
import { isThrowing, messagesOf, type PlacedNode } from '../../project/elements.ts';
import { isSame } from '../../project/same.ts';
import { InputError } from '../../input-error.ts';
import { feelName } from '../../values/field-path.ts';
import { parsePayload } from '../../values/payload.ts';
import { isContext } from '../../values/value.ts';
import { keyText } from './key-text.ts';
import type { Plan, Reading } from './plan.ts';
import { isVariableName, obstacleIn, withoutPayload } from './zeebe-feel.ts';

/** The top-level fields that the samples and aliases of a node's message show. */
export function knownFieldsOf({ catalogue }: Plan, { node }: PlacedNode): string[] {
  const fields = messagesOf(node).flatMap(({ kind, name }) => {
    const { format, samples, aliases } = definitionOf(catalogue, kind, name);
    if (format === 'xml') return [];
    const paths = aliases.map(({ expression }) => pathOf(expression) ?? []);
    return [
      ...samples.flatMap((sample) => fieldsOfSample(format, sample)),
      ...paths.flatMap(([root, field]) => (root === 'payload' && field) || []),
    ];
  });
  return [...new Set(fields)].filter(isVariableName);
}

function fieldsOfSample(format: 'json' | 'email', sample: string): string[] {
  try {
    const { payload } = parsePayload(format, sample);
    return isContext(payload) ? Object.keys(payload) : [];
  } catch (error) {
    // The checks report a broken sample.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Asks the publisher of the node's message for a variable, and gives its name. */
function askFor(plan: Plan, placed: PlacedNode, wanted: string, expression: Expression): string {
  const [message] = messagesOf(placed.node);
  if (message?.kind !== 'message') {
    plan.differs(
      placed,
      `needs the variable ${wanted} with the value of ${expression.text} from its ${message ? 'sender' : 'worker or called process'}.`,
    );
    return wanted;
  }
  const extras = plan.extras.getOrInsert(message.name, new Map());
  const base = wanted.replaceAll(/^(?=\d)|\W/g, '_');
  const name = firstFree(base, '_', (other) => extras.has(other) && !isSame(extras.get(other), expression));
  extras.set(name, expression);
  return name;
}

/** FEEL for an expression that reads what a node has just received. What Zeebe cannot read, the publisher adds. */
export function readReceived(plan: Plan, placed: PlacedNode, expression: Expression, name: string): string | undefined {
  if (expression.language === 'xpath') {
    plan.differs(
      placed,
      'reads XML with XPath, which Zeebe cannot. Its publisher has to add those values as variables.',
    );
    return askFor(plan, placed, name, expression);
  }
  if (obstacleIn(expression)) return plan.source(placed, expression);
  const { source, fields } = withoutPayload(expression);
  const names = namesIn(feel(source));
  for (const whole of ['payload', 'headers']) if (names.includes(whole)) askFor(plan, placed, whole, feel(whole));
  const hidden = knownFieldsOf(plan, placed).filter((field) => names.includes(field) && !fields.includes(field));
  if (hidden.length > 0)
    plan.differs(
      placed,
      `reads the variable ${hidden.join(', ')}, which in Zeebe the message's field of that name hides.`,
    );
  return source;
}

/** FEEL for an alias on what a node sends. Without a payload expression, the variables are the payload. */
function readSent(plan: Plan, placed: PlacedNode, expression: Expression, name: string): string | undefined {
  if (expression.language === 'xpath') {
    plan.differs(
      placed,
      `reads ${expression.text} from what it sends, and Zeebe has no XPath. Its worker has to complete the job with that value as the variable ${name}.`,
    );
    return feelName(name);
  }
  const source = plan.source(placed, expression);
  if (source === undefined || placed.node.payload?.expression) return source;
  const unwrapped = withoutPayload(expression).source;
  if (!namesIn(feel(unwrapped)).includes('payload')) return unwrapped;
  return plan.cannot(
    placed,
    `has the alias ${source} and no payload expression; Zeebe has no name for all variables together.`,
  );
}

/** FEEL for the text of a key at the node that sends or receives it. */
export function keyAt(
  plan: Plan,
  placed: PlacedNode,
  readings: Reading[],
  isSent = isThrowing(placed.node),
): string | undefined {
  return keyFrom(readings, ({ property, expression }) =>
    isSent ? readSent(plan, placed, expression, property.id) : readReceived(plan, placed, expression, property.id),
  );
}

export function keyFrom(readings: Reading[], valueOf: (reading: Reading) => string | undefined): string | undefined {
  const parts = readings.flatMap((reading) => {
    const value = valueOf(reading);
    return value === undefined ? [] : [{ type: reading.property.type, value }];
  });
  return parts.length === readings.length ? keyText(parts) : undefined;
}
