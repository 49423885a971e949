import { definitionOf } from '../../project/catalogue.ts';
import type { Correlation } from '../../project/diagram.ts';
import { messagesOf, nodesOfProcess, roleOf, setsKey, type PlacedNode } from '../../project/elements.ts';
import { withPrefix } from './key-text.ts';
import { keyAt, knownFieldsOf, readReceived } from './message-data.ts';
import type { Plan } from './plan.ts';
import type { Publication } from './publications.ts';
import { isVariableName, obstacleIn } from './zeebe-feel.ts';

/** A target variable and its FEEL; one without FEEL has a note and is left out. */
export type Mapping = [target: string, source: string | undefined];

export const hasFeelScript = ({ node: { script } }: PlacedNode): boolean =>
  Boolean(script?.text.trim()) && /\bfeel\b/i.test(script?.format ?? '');

/** What a sender's worker or a service gets, and the variables that a subprocess keeps to itself. */
export function inputsOf(plan: Plan, placed: PlacedNode, publications: Publication[]): Mapping[] {
  const { node } = placed;
  if (node.content) return localsOf(plan, placed).map((name) => [name, name]);
  const role = roleOf(node);
  if (role !== 'sender' && role !== 'service') return [];
  const { expression, headers, correlationId } = node.payload ?? {};
  if (correlationId) plan.cannot(placed, 'addresses an instance by its correlation ID. Zeebe routes by key alone.');
  const content: Mapping[] = [
    ['payload', expression && plan.source(placed, expression)],
    ['headers', headers && plan.source(placed, headers)],
  ];
  const [message] = messagesOf(node);
  if (!message) return content;

  if (message.kind === 'signal') {
    // A signal carries its event's own variables and no others.
    const fields = new Set([...knownFieldsOf(plan, placed), ...plan.namesReadAnywhere]);
    plan.note(
      placed,
      'info',
      'differs-in-zeebe',
      `sends only these fields with its signal: ${[...fields].join(', ') || 'none'}.`,
    );
    return [...content, ...[...fields].map((field): Mapping => [field, expression ? `payload.${field}` : field])];
  }
  const { ttl } = definitionOf(plan.catalogue, 'message', message.name);
  return [
    ...content,
    ['messageName', JSON.stringify(message.name)],
    publishedKey(plan, placed, publications),
    ['timeToLive', ttl && JSON.stringify(ttl)],
  ];
}

function publishedKey(plan: Plan, placed: PlacedNode, publications: Publication[]): Mapping {
  if (
    publications.some(({ readings }) =>
      readings.some(
        ({ expression }) =>
          obstacleIn(expression) || (!placed.node.payload?.headers && /^=?\s*headers\b/.test(expression.text)),
      ),
    )
  ) {
    plan.differs(placed, 'sends a message whose key Zeebe cannot compute. Its worker has to.');
    return ['correlationKey', undefined];
  }
  const keys = publications.map(({ prefix, readings }) => {
    const text = keyAt(plan, placed, readings);
    return text && withPrefix(prefix, text);
  });
  if (keys.includes(undefined)) return ['correlationKey', undefined];
  return keys.length > 1 ? ['correlationKeys', `[${keys.join(', ')}]`] : ['correlationKey', keys[0] ?? '""'];
}

/** An output mapping writes to the nearest scope that has the variable, so each run declares its own. */
function localsOf(plan: Plan, placed: PlacedNode): string[] {
  const { file, process, node } = placed;
  const names = [...nodesOfProcess(file, process, placed)]
    .filter(({ parent }) => parent === placed)
    .flatMap((inner) => [
      ...inner.node.correlations
        .filter((one) => setsKey(one) && !one.scope)
        .map(({ key }) => plan.keyVariable(inner, key)),
      ...inner.node.assignments.filter(({ local }) => local).map(({ variable }) => variable),
    ]);
  return [...new Set([...node.content!.variables, ...names])].filter(isVariableName);
}

/** Initiations, then assignments. */
export function outputsOf(plan: Plan, placed: PlacedNode): Mapping[] {
  const { node } = placed;
  const role = roleOf(node);
  const receives = role === 'receiver' || role === 'service' || node.type === 'callActivity';
  const keys = node.correlations.filter(setsKey).map((correlation) => initiation(plan, placed, correlation));
  const assigned = node.assignments.map(({ variable, expression }): Mapping => {
    if (!isVariableName(variable))
      return [
        variable,
        plan.cannot(placed, `sets "${variable}", which is no variable name in Zeebe: use letters, digits and _.`),
      ];
    return [variable, receives ? readReceived(plan, placed, expression, variable) : plan.source(placed, expression)];
  });
  const isInIteration = (at: PlacedNode | undefined): boolean => at?.node.loop !== undefined;
  if (isInIteration(placed) && (assigned.length > 0 || node.correlations.some(({ scope }) => scope)))
    plan.cannot(
      placed,
      'sets variables in each iteration, and Zeebe keeps those within the iteration. Set them in a task inside a multi-instance subprocess.',
    );

  const hasScript = hasFeelScript(placed);
  // A user task's variables and a payload's fields stop coming in by themselves once there is a mapping.
  const merges = assigned.length === 0 ? hasScript || (receives && keys.length > 0) : node.type === 'userTask';
  if (!merges || messagesOf(node).some(({ kind, name }) => definitionOf(plan.catalogue, kind, name).format === 'xml'))
    return [...keys, ...assigned];
  const fields = [...new Set([...knownFieldsOf(plan, placed), ...plan.namesReadAfter(placed)])];
  plan.note(
    placed,
    'info',
    'mapped-fields',
    `has output mappings, so Zeebe keeps only these fields of what it gets: ${fields.join(', ') || 'none'}.`,
  );
  const kept = fields.map((field): Mapping => [
    field,
    hasScript ? `if payload.${field} = null then ${field} else payload.${field}` : field,
  ]);
  return [...keys, ...kept, ...assigned];
}

function initiation(plan: Plan, placed: PlacedNode, correlation: Correlation): Mapping {
  const variable = plan.keyVariable(placed, correlation.key);
  const readings = plan.readings(placed, correlation);
  if (!readings)
    return [
      variable,
      plan.cannot(placed, `initiates ${correlation.key}, but not every property of that key has an alias.`),
    ];
  const role = roleOf(placed.node);
  const text = keyAt(plan, placed, readings, role === 'sender' || (role === 'service' && correlation.on !== 'output'));
  const isFirst = placed.node.type === 'startEvent' && !placed.parent;
  // A key never changes once it is set.
  return [variable, text && (isFirst ? text : `if ${variable} = null then ${text} else ${variable}`)];
}
