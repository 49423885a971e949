import { cachedBy } from '../../cached-by.ts';
import { compileExpression } from '../../expressions/compile.ts';
import { readCondition } from '../../expressions/condition.ts';
import type { Evaluator, Expression } from '../../expressions/expression.ts';
import type { Condition } from '../../project/diagram.ts';

/** An expression with its compiled form. */
export interface Formula {
  readonly expression: Expression;
  readonly evaluate: Evaluator;
}

export const formulaOf: (expression: Expression) => Formula = cachedBy((expression: Expression) => ({
  expression,
  evaluate: compileExpression(expression),
}));

const readings = cachedBy((condition: Condition) => ({ expression: readCondition(condition) }));

/** `undefined` without a condition, and for one in a language that cannot be read. */
export function conditionOf(condition: Condition | undefined): Formula | undefined {
  const expression = condition && readings(condition).expression;
  return expression && formulaOf(expression);
}
