import { namespacesAt } from '../../bpmn/document/origin.ts';
import type { BpmnElement } from '../../bpmn/element.ts';
import { create } from '../../bpmn/moddle.ts';
import { declarationOf, namespacesUsedBy } from '../../bpmn/xml/tree.ts';
import { LANGUAGE_URIS, feel, type Expression } from '../../expressions/expression.ts';
import { findSyntaxError, pathOf } from '../../expressions/inspect.ts';
import { withoutAbsent } from '../../project/without-absent.ts';
import { fieldPath } from '../../values/field-path.ts';
import { translateValue } from '../foreign-expressions.ts';

/** A `messagePath` or `dataPath` as we write it. */
export function writePath(parent: BpmnElement, { text, language, namespaces = {} }: Expression): BpmnElement {
  const path = create(parent, 'bpmn:FormalExpression', { body: text, language: LANGUAGE_URIS[language] });
  for (const [prefix, uri] of Object.entries(namespaces)) path.$attrs![declarationOf(prefix)] = uri;
  return path;
}

export const isWrittenAs = (path: BpmnElement | undefined, { text, language }: Expression): boolean =>
  path?.body === text && path.language === LANGUAGE_URIS[language];

/** A `messagePath` as an alias. Tools declare XPath whatever they write, so the text decides. */
export function readMessagePath(path: BpmnElement | undefined): Expression | undefined {
  const text = path?.body?.trim();
  if (!text) return undefined;
  const isFeel = text.startsWith('=') || /feel/i.test(path!.language ?? '');
  const isXPath =
    /^(\.?\/|@|[\w.:-]+\/[\w@*/])/.test(text) || (path!.language === LANGUAGE_URIS.xpath && /[/@]/.test(text));
  if (!isFeel && isXPath) {
    return withoutAbsent({ text, language: 'xpath', namespaces: namespacesUsedBy(text, namespacesAt(path)) });
  }

  const bare = text.replace(/^\$\./, '');
  const expression = isFeel || /^[\w.-]+$/.test(bare) ? feel(bare) : translateValue(bare);
  const steps = expression && pathOf(expression);
  const seesMessage = (steps?.length ?? 0) > 1 && /^(payload|headers)$/.test(steps![0]!);
  if (steps && !seesMessage) return feel(steps.reduce(fieldPath, 'payload'));
  return expression && (seesMessage || isFeel) && !findSyntaxError(expression) ? expression : undefined;
}

/** A `dataPath` as a binding. */
export function readDataPath(path: BpmnElement | undefined): Expression | undefined {
  const text = path?.body?.trim();
  if (!text) return undefined;
  return text.startsWith('=') || /feel/i.test(path!.language ?? '') ? feel(text) : translateValue(text);
}
