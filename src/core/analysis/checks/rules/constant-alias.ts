import type { Expression } from '../../../expressions/expression.ts';
import { findSyntaxError, namesIn } from '../../../expressions/inspect.ts';
import type { Catalogue } from '../../../project/catalogue.ts';
import type { Diagram } from '../../../project/diagram.ts';
import { roleOf } from '../../../project/elements.ts';
import { proposingAlias } from '../alias-proposal.ts';
import { keyReadingsOf, sourceOf } from '../needed-aliases.ts';
import { at, type Finding } from '../rule.ts';

/** A receiver's alias sees only the message; a sender's sees its instance and the clock too. */
function isConstant(expression: Expression | undefined, seesInstance: boolean): boolean {
  if (!expression || findSyntaxError(expression)) return false;
  const names = namesIn(expression);
  if (seesInstance) return names.length === 0 && !/\b(?:now|today)\(/.test(expression.text);
  return !names.includes('payload') && !names.includes('headers');
}

export function* constantAlias(diagram: Diagram, catalogue: Catalogue): Generator<Finding> {
  for (const reading of keyReadingsOf(diagram, catalogue)) {
    const constants = reading.aliases.filter(({ expression }) =>
      isConstant(expression, roleOf(reading.placed.node) !== 'receiver'),
    );
    const othersVary = constants.length < reading.aliases.length;
    for (const alias of constants) {
      const [variable] = namesIn(alias.expression!);
      const outcome = othersVary ? 'Only the other properties tell messages apart.' : 'It cannot tell instances apart.';
      yield {
        code: 'constant-alias',
        severity: othersVary && variable === undefined ? 'info' : 'warning',
        ...at(reading.placed),
        title: `The alias for ${alias.property.name} does not read ${sourceOf(reading)}`,
        detail:
          variable === undefined
            ? `${alias.expression!.text} is the same for every message. ${outcome}`
            : `A receiver's alias sees only payload and headers, so ${variable} is null. To compare with a variable, use a data key.`,
        fix: proposingAlias(reading, alias, catalogue),
      };
    }
  }
}
