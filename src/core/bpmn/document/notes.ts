import type { Problem, Severity } from '../../project/problem.ts';
import type { BpmnElement } from '../element.ts';
import { closest, is, tagOf } from '../moddle.ts';
import { prefixOf, XSD } from '../xml/tree.ts';
import { legalId } from './ids.ts';
import type { Linking } from './link-elements.ts';
import { lines, namespacesAt } from './origin.ts';
import type { Reading, Reference } from './read-elements.ts';

/** Without one of these the model does not run as it was meant to. */
const NEEDED_TO_RUN = /^(source|target|attachedTo|message|signal|error|escalation|eventDefinition)Ref$|^default$/;

/** A note about an element, placed at the nearest one that a diagram can show. */
export function noteAt(file: string, at: BpmnElement, severity: Severity, code: string, text: string): Problem {
  const element = (closest(at, 'bpmn:FlowElement') ?? at).id;
  return { code, severity, file, ...(element && { element }), line: lines.get(at), text };
}

export function readingNotes(file: string, { misplaced }: Reading, { renamed, unresolved }: Linking): Problem[] {
  return [
    ...[...renamed].map(([element, id]) => {
      const fault = !id ? 'had no id' : `had the ${id === legalId(id) ? 'repeated' : 'illegal'} id "${id}"`;
      return noteAt(file, element, 'info', 'repaired-id', `A <${tagOf(element)}> ${fault}; it is now "${element.id}".`);
    }),
    ...[...Map.groupBy(unresolved, ({ property, text }) => `${property.name}="${text.trim()}"`)]
      .filter(([, [first]]) => first!.text.trim() && !namesSchemaType(first!))
      .map(([written, [first, ...others]]) => {
        const text = `${written} names nothing in this file${times(others.length + 1)}. It is kept as written.`;
        return noteAt(file, first!.element, severityOf(first!), 'unresolved-reference', text);
      }),
    ...[...Map.groupBy(misplaced, ({ parent, xml }) => `<${xml.name}> in <${tagOf(parent)}>`)].map(([what, all]) => {
      const text = `${what} is not understood${times(all.length)}. It is kept as written.`;
      return { ...noteAt(file, all[0]!.parent, 'info', 'not-understood', text), line: all[0]!.xml.line };
    }),
  ];
}

/** Many tools name a type such as `xsd:string` directly, in place of an item definition. */
const namesSchemaType = ({ element, text }: Reference): boolean => namespacesAt(element)[prefixOf(text.trim())] === XSD;

const times = (count: number): string => (count > 1 ? ` (${count} times)` : '');

const severityOf = ({ element, property }: Reference): Severity =>
  NEEDED_TO_RUN.test(property.name) && !is(element, 'bpmn:DataAssociation') ? 'warning' : 'info';
