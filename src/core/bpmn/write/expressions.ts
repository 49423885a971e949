import type { Condition } from '../../project/diagram.ts';
import type { BpmnElement } from '../element.ts';
import { closest, create, is } from '../moddle.ts';
import type { Update } from './update.ts';

/** The value for an expression property. The current element is reused, which keeps its id and extensions. */
export function expressionFor(
  owner: BpmnElement,
  current: BpmnElement | undefined,
  condition: Condition | undefined,
  update: Update,
): BpmnElement | undefined {
  if (!condition) return undefined;
  const definitions = closest(owner, 'bpmn:Definitions');
  const isInherited =
    Object.hasOwn(definitions ?? {}, 'expressionLanguage') && definitions?.expressionLanguage === condition.language;
  const language = isInherited ? current?.language && condition.language : condition.language;
  if (!current || (!is(current, 'bpmn:FormalExpression') && language !== current.$attrs?.language)) {
    return create(owner, 'bpmn:FormalExpression', { body: condition.text, language });
  }
  update(current, { body: current.body?.trim() === condition.text ? current.body : condition.text, language });
  return current;
}
