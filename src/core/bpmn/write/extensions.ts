import type { Expression } from '../../expressions/expression.ts';
import type { Alias } from '../../project/catalogue.ts';
import type { ElementChanges } from '../../project/edit.ts';
import type { BpmnElement } from '../element.ts';
import { create } from '../moddle.ts';
import { declarationOf } from '../xml/tree.ts';
import type { Update } from './update.ts';

/** Replaces the `cs` elements that the changes name. All other extensions stay where they are. */
export function writeExtensions(element: BpmnElement, changes: ElementChanges, update: Update): void {
  const { correlations = [], assignments = [], payload, reply, duration, conversation, loop } = changes;
  const one = (type: string, properties: Partial<BpmnElement> | '' | undefined): BpmnElement[] =>
    properties ? [create(element, type, properties)] : [];
  const withExpression = (type: string, properties: Partial<BpmnElement>, expression: Expression): BpmnElement => {
    const { text, language, namespaces = {} } = expression;
    const made = create(element, type, {
      ...properties,
      expression: text,
      language: language === 'xpath' ? language : undefined,
    });
    for (const [prefix, uri] of Object.entries(namespaces)) made.$attrs![declarationOf(prefix)] = uri;
    return made;
  };
  const aliasesAs = (type: string, aliases: Alias[]): BpmnElement[] =>
    aliases.map(({ property, expression }) => withExpression(type, { property }, expression));
  const forEach = loop?.kind === 'multiInstance' ? loop.forEach : undefined;

  const replace = (field: keyof ElementChanges, type: string, make: (type: string) => BpmnElement[]): void => {
    if (field in changes) replaceExtensions(element, (value) => value.$type === type, make(type), update);
  };
  replace('correlations', 'cs:Correlation', (type) =>
    correlations.map(({ key, mode, on, scope, aliases, bindings }) =>
      create(element, type, {
        key,
        mode,
        on,
        scope,
        aliases: aliasesAs('cs:Alias', aliases),
        bindings: aliasesAs('cs:Binding', bindings),
      }),
    ),
  );
  replace('assignments', 'cs:Set', (type) =>
    assignments.map(({ variable, expression, local }) =>
      withExpression(type, { variable, local: local ? 'true' : undefined }, expression),
    ),
  );
  replace('payload', 'cs:Payload', (type) =>
    one(
      type,
      payload && {
        expression: payload.expression?.text,
        headers: payload.headers?.text,
        correlationId: payload.correlationId?.text,
      },
    ),
  );
  replace('reply', 'cs:Reply', (type) => one(type, reply && { expression: reply.text }));
  replace('duration', 'cs:Duration', (type) => one(type, duration && { value: duration }));
  replace('conversation', 'cs:Conversation', (type) => one(type, conversation && { name: conversation }));
  replace('loop', 'cs:ForEach', (type) => one(type, forEach && { in: forEach.in.text, as: forEach.as }));
}

/** Puts `added` where the first of the replaced extensions stood, else last. */
export function replaceExtensions(
  element: BpmnElement,
  isReplaced: (value: BpmnElement) => boolean,
  added: BpmnElement[],
  update: Update,
): void {
  const current = element.extensionElements?.values ?? [];
  const at = current.findIndex(isReplaced);
  if (at === -1 && added.length === 0) return;

  const values = current.filter((value) => !isReplaced(value)).toSpliced(at === -1 ? current.length : at, 0, ...added);
  if (values.length === 0) return update(element, { extensionElements: undefined });
  if (!element.extensionElements)
    return update(element, { extensionElements: create(element, 'bpmn:ExtensionElements', { values }) });
  for (const value of added) value.$parent = element.extensionElements;
  update(element.extensionElements, { values });
}
