import { readCondition } from '../../expressions/condition.ts';
import { type Expression, feel } from '../../expressions/expression.ts';
import type { Condition, FlowNode } from '../../project/diagram.ts';

/** An expression and what it is for, in words. */
export type Labelled = [purpose: string, expression: Expression | undefined];

/** What FEEL never has, and other languages or templates do. */
const FOREIGN = /==|&&|\|\||[$#@;'!]|\w:\w|\.\w+\(/;
const OPERATOR = /[=<>+*([{"]/;

/**
 * A condition as FEEL, broken or not. Prose and other languages are not judged: the simulation asks the user to
 * choose instead.
 */
export function asFeel(condition: Condition | undefined): Expression | undefined {
  if (!condition) return undefined;
  const code = condition.text
    .replaceAll(/"[^"]*"/g, '0')
    .replaceAll('!=', '=')
    .trim();
  const isMeantAsFeel = condition.language === undefined && OPERATOR.test(code) && !FOREIGN.test(code);
  return readCondition(condition) ?? (isMeantAsFeel ? feel(condition.text) : undefined);
}

export function* expressionsOf(node: FlowNode): Generator<Labelled> {
  for (const { aliases, bindings } of node.correlations) {
    for (const { property, expression } of aliases) yield [`alias for ${property}`, expression];
    for (const { property, expression } of bindings) yield [`binding for ${property}`, expression];
  }
  for (const { variable, expression } of node.assignments) yield [`assignment to ${variable}`, expression];
  yield ['payload', node.payload?.expression];
  yield ['expression for the headers', node.payload?.headers];
  yield ['correlation ID', node.payload?.correlationId];
  yield ['reply', node.reply];
  yield ['activation condition', asFeel(node.activationCondition)];
  yield ['completion condition', asFeel(node.adHoc?.completionCondition)];
  if (node.script?.text.trim() && /feel/i.test(node.script.format ?? '')) yield ['script', feel(node.script.text)];

  const { loop } = node;
  if (loop?.kind === 'standard') yield ['loop condition', asFeel(loop.condition)];
  if (loop?.kind === 'multiInstance') {
    yield ['list to iterate over', loop.forEach?.in];
    yield ['cardinality', asFeel(loop.cardinality)];
    yield ['completion condition', asFeel(loop.completionCondition)];
  }
  for (const event of node.events) {
    if (event.kind === 'conditional') yield ['condition', asFeel(event.condition)];
    if (event.kind === 'timer' && event.value?.trimStart().startsWith('=')) yield ['timer', feel(event.value)];
  }
}
