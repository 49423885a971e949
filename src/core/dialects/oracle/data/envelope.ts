import type { BpmnElement } from '../../../bpmn/element.ts';
import { eventDefinitionsOf, kindOf } from '../../../bpmn/read/events.ts';
import type { Expression } from '../../../expressions/expression.ts';
import { parseSimplePath, TEXT } from '../../../expressions/xpath/simple-path.ts';
import { clarkOf, type QName } from '../../bpel/qname.ts';
import type { Wsdl } from '../../bpel/wsdl.ts';
import { isReceiver } from '../../lifting.ts';
import type { Exchange } from '../exchanges.ts';
import { argumentsOf, type Declaration } from './declarations.ts';
import type { Field, Fields } from './fields.ts';
import type { Outline } from './xml-values.ts';

/** Where a node's arguments are in the XML that it sends or receives. */
export interface Envelope {
  /** The WSDL message or schema element whose aliases read it. */
  subject: QName;
  /** Absent where the one argument is the whole document. */
  wrapper?: QName;
  arguments: (Declaration & { path: QName[] })[];
}

export function envelopeOf(node: BpmnElement, exchange: Exchange | undefined, wsdl: Wsdl): Envelope | undefined {
  const declared = argumentsOf(node).filter(({ kind }) => kind === (isReceiver(node) ? 'Output' : 'Input'));
  const [first] = declared;
  const isSignal = eventDefinitionsOf(node).some((event) => kindOf(event) === 'signal');
  const subject = isSignal ? first?.type.name : exchange?.message;
  if (!subject) return undefined;

  const element = wsdl.parts.get(clarkOf(subject))?.[0]?.element;
  const isWhole =
    declared.length === 1 && first!.type.isElement && (!element || clarkOf(element) === clarkOf(first!.type.name));
  if (isSignal || (isWhole && !exchange?.wrapped))
    return { subject, arguments: [{ ...first!, path: [first!.type.name] }] };
  const wrapper = element ?? subject;
  const nameOf = ({ name, type }: Declaration): QName =>
    type.isElement ? type.name : { uri: exchange?.wrapped ? '' : wrapper.uri, local: name };
  return { subject, wrapper, arguments: declared.map((one) => ({ ...one, path: [wrapper, nameOf(one)] })) };
}

/** Marks the field that an alias reads as in use. */
export function markAlias(fields: Fields, envelope: Envelope, { text, namespaces = {} }: Expression): void {
  const steps = (parseSimplePath(text) ?? [])
    .filter(({ name }) => name !== TEXT)
    .map(({ prefix, name, attribute }) => ({
      uri: Object.hasOwn(namespaces, prefix) ? namespaces[prefix]! : '',
      local: attribute ? `@${name}` : name,
    }));
  const holder = envelope.arguments.find(({ path }) => path.every(({ local }, at) => steps[at]?.local === local));
  if (holder) fields.at(holder.type, steps.slice(holder.path.length)).isKey = true;
}

/** The envelope with the fields in use. `valueAt` gives the text of each leaf. */
export function outlineOf(
  { wrapper, arguments: declared }: Envelope,
  fields: Fields,
  valueAt: (argument: string, steps: QName[]) => string | undefined,
): Outline {
  const children = declared.map(({ name, type, path }) => {
    const outline = (own: QName, field: Field, steps: QName[]): Outline => ({
      uri: own.uri,
      local: own.local,
      children: [...field.children.values()].map((child) => outline(child, child, [...steps, child])),
      value: field.children.size === 0 && field.as !== 'context' ? valueAt(name, steps) : undefined,
    });
    return outline(path.at(-1)!, fields.at(type), []);
  });
  return wrapper ? { ...wrapper, children } : children[0]!;
}
