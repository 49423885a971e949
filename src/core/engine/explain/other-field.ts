// An alias that reads one field, while the value that an instance waits for is in another.
import { toPropertyValue } from '../../values/property-type.ts';
import type { Message } from '../routing/message.ts';
import type { Run } from '../state/run.ts';
import { partsOf, shownPart } from './alias-values.ts';
import type { NearMiss } from './explanation.ts';
import { type Field, fieldsOf, isReadBy } from './fields.ts';
import type { Lead } from './leads.ts';
import { code, instanceTerm, say } from './sentence.ts';

/** A shorter value, such as 1, turns up in any payload by chance. */
const SHORTEST_TELLING = 3;

export function otherFieldIn(run: Run, message: Message, leads: readonly Lead[]): NearMiss | undefined {
  let fields: Field[] | undefined;
  for (const { wait, port, comparisons } of leads) {
    const [odd, ...more] = comparisons.filter(({ verdict }) => verdict !== 'equal');
    if (!wait || odd?.verdict !== 'differs' || more.length > 0) continue;
    const position = port.uses.findIndex(({ table }) => table.key.id === odd.key);
    const { aliases, table } = port.uses[position]!;
    const wanted = wait.demands[position]?.parts ?? [];
    const at = partsOf(run, aliases, message).findIndex((part, index) => part !== wanted[index]);
    const [alias, part] = [aliases.formulas[at]?.expression, wanted[at]];
    if (!alias || !part || part.length < SHORTEST_TELLING) continue;
    const { type } = table.properties[at]!;
    const field = (fields ??= fieldsOf(message)).find(
      (one) => toPropertyValue(one.node.value, type) === part && !isReadBy(one, alias),
    );
    if (!field) continue;
    const [value, path] = [code(shownPart(part, type, [])), code(field.node.expression.text)];
    const sentence = say`${instanceTerm(wait.scope.instance)} expects ${value}, which is at ${path}. The alias reads ${code(alias.text)}.`;
    return { kind: 'other-field', sentence };
  }
  return undefined;
}
