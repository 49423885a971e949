import { readCondition } from '../../expressions/condition.ts';
import { type Expression, feel } from '../../expressions/expression.ts';
import type { Condition, FlowNode } from '../../project/diagram.ts';

/** An expression and what it is for, in words. */
export type Labelled = [purpose: string, expression: Expression | undefined];

/** Text in another language is not judged: the simulation asks the user to choose instead. */
export const readable = (condition: Condition | undefined): Expression | undefined => condition && readCondition(condition);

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
  yield ['activation condition', readable(node.activationCondition)];
  yield ['completion condition', readable(node.adHoc?.completionCondition)];
  if (node.script?.text.trim() && /feel/i.test(node.script.format ?? '')) yield ['script', feel(node.script.text)];

  const { loop } = node;
  if (loop?.kind === 'standard') yield ['loop condition', readable(loop.condition)];
  if (loop?.kind === 'multiInstance') {
    yield ['list to iterate over', loop.forEach?.in];
    yield ['cardinality', readable(loop.cardinality)];
    yield ['completion condition', readable(loop.completionCondition)];
  }
  for (const event of node.events) {
    if (event.kind === 'conditional') yield ['condition', readable(event.condition)];
    if (event.kind === 'timer' && event.value?.trimStart().startsWith('=')) yield ['timer', feel(event.value)];
  }
}
