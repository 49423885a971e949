import { idsBeside, type IdSource } from '../../bpmn/document/ids.ts';
import { BPMN } from '../../bpmn/moddle.ts';
import { parseXml, type XmlDocument } from '../../bpmn/xml/parse.ts';
import { printXml } from '../../bpmn/xml/print.ts';
import {
  childrenOf,
  descendantsOf,
  isElement,
  localOf,
  type XmlElement,
  xmlElement,
  XSI,
} from '../../bpmn/xml/tree.ts';
import { ZEEBE } from '../camunda8.ts';

/** The first release with conditional events. */
export const CAMUNDA_VERSION = '8.9';
const MODELER = 'http://camunda.org/schema/modeler/1.0';

/** A `.bpmn` file as XML, since Zeebe's elements are no part of our model. */
export class ZeebeDocument {
  readonly #document: XmlDocument;
  readonly #byId: Map<string | undefined, XmlElement>;
  readonly #newId: IdSource;
  /** The `bpmn:message` for each name and subscription. */
  readonly #messages = new Map<string, XmlElement>();
  readonly #claimed = new Set<XmlElement>();
  readonly #thrown = new Set<XmlElement>();

  constructor(file: string, text: string) {
    this.#document = parseXml(file, text);
    const { root } = this.#document;
    const own = descendantsOf(root);
    this.#byId = new Map(own.filter(({ uri }) => uri === BPMN).map((xml) => [xml.attributes.get('id'), xml]));
    this.#newId = idsBeside(own.map(({ attributes }) => attributes.get('id')));
    for (const [prefix, uri] of Object.entries({ zeebe: ZEEBE, modeler: MODELER, xsi: XSI }))
      if (!root.attributes.has(`xmlns:${prefix}`)) root.attributes.set(`xmlns:${prefix}`, uri);
    root.attributes.set('modeler:executionPlatform', 'Camunda Cloud');
    root.attributes.set('modeler:executionPlatformVersion', `${CAMUNDA_VERSION}.0`);
  }

  print(): string {
    // Zeebe never evaluates the key of a message that is only thrown, but Camunda's linter wants one.
    for (const message of this.#thrown)
      if (!findExtension(message, 'subscription'))
        extension(message, 'subscription').attributes.set('correlationKey', '=correlationKey');
    return printXml(this.#document.nodes);
  }

  element(id: string): XmlElement {
    return this.#byId.get(id)!;
  }

  /** A node's event definition; a send or receive task is its own. */
  eventOf(xml: XmlElement): XmlElement | undefined {
    return xml.local.endsWith('Task')
      ? xml
      : childrenOf(xml, BPMN).find(({ local }) => local.endsWith('EventDefinition'));
  }

  markThrown(event: XmlElement): void {
    const message = this.#messageOf(event);
    if (message) this.#thrown.add(message);
  }

  #messageOf({ attributes }: XmlElement): XmlElement | undefined {
    return this.#byId.get(localOf(attributes.get('messageRef') ?? ''));
  }

  /** Zeebe has the key on the message, so receivers with different keys get a `bpmn:message` each. */
  subscribe(event: XmlElement, name: string, correlationKey: string | undefined, isStart: boolean): void {
    const { root } = this.#document;
    const current = this.#messageOf(event);
    if (isStart && current?.attributes.get('name') === name) return;
    const message = this.#messages.getOrInsertComputed(JSON.stringify([name, correlationKey]), () => {
      const isFree = current?.local === 'message' && !this.#claimed.has(current);
      const xml = isFree ? current : bpmnElement(root, 'message', { id: this.#newId(`Message_${name}`) });
      if (!isFree)
        root.children.splice(
          root.children.findIndex((child) => isElement(child) && child.local === 'process'),
          0,
          xml,
        );
      this.#claimed.add(xml);
      xml.attributes.set('name', name);
      removeExtension(xml, 'subscription');
      if (correlationKey) extension(xml, 'subscription').attributes.set('correlationKey', `=${correlationKey}`);
      return xml;
    });
    event.attributes.set('messageRef', message.attributes.get('id')!);
  }
}

const qualified = (like: XmlElement, local: string): string => like.name.slice(0, -like.local.length) + local;

const bpmnElement = (like: XmlElement, local: string, attributes: Record<string, string> = {}): XmlElement =>
  xmlElement(BPMN, qualified(like, local), attributes);

export function rename(xml: XmlElement, local: string): void {
  Object.assign(xml, { name: qualified(xml, local), local });
}

export const findExtension = (xml: XmlElement, local: string): XmlElement | undefined =>
  childrenOf(childrenOf(xml, BPMN, 'extensionElements')[0], ZEEBE, local)[0];

/** The element's Zeebe extension of this name, made if it has none. */
export function extension(xml: XmlElement, local: string): XmlElement {
  const found = findExtension(xml, local);
  if (found) return found;
  let [holder] = childrenOf(xml, BPMN, 'extensionElements');
  if (!holder) {
    holder = bpmnElement(xml, 'extensionElements');
    xml.children.splice(
      xml.children.findLastIndex((child) => isElement(child) && child.local === 'documentation') + 1,
      0,
      holder,
    );
  }
  const made = xmlElement(ZEEBE, `zeebe:${local}`);
  holder.children.push(made);
  return made;
}

export function removeExtension(xml: XmlElement, local: string): void {
  const [holder] = childrenOf(xml, BPMN, 'extensionElements');
  const found = findExtension(xml, local);
  if (holder) holder.children = holder.children.filter((child) => child !== found);
}

/** Makes the parent's expression of this name FEEL, as Zeebe marks it. */
export function writeFeel(parent: XmlElement, local: string, source: string | undefined): void {
  if (source === undefined) return;
  let [xml] = childrenOf(parent, BPMN, local);
  if (!xml) {
    xml = bpmnElement(parent, local, { 'xsi:type': qualified(parent, 'tFormalExpression') });
    parent.children.push(xml);
  }
  xml.attributes.delete('language');
  xml.children = [{ kind: 'text', text: `=${source}` }];
}
