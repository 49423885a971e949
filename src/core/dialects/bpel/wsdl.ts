import { childrenOf, type XmlElement } from '../../bpmn/xml/tree.ts';
import type { Lifting } from '../lifting.ts';
import { documentsOf, type Found, noteOn, VARPROP, WSDL } from './documents.ts';
import { clarkOf, type QName, qnameAt } from './qname.ts';

interface Part {
  name: string;
  element?: QName;
}

interface Declared extends Found {
  name: QName;
}

export interface PropertyAlias extends Found {
  property: QName;
  /** The WSDL message, schema element or schema type that it reads. */
  subject: QName;
  of: (typeof SUBJECTS)[number];
}

interface Operation {
  file: string;
  portType: QName;
  name: string;
  input?: QName;
  output?: QName;
}

/** What all the WSDL files of an import declare. They refer to each other by namespace, so locations play no part. */
export interface Wsdl {
  documents: Found[];
  properties: Declared[];
  aliases: PropertyAlias[];
  /** By `clarkOf` the message. */
  parts: Map<string, Part[]>;
  operations: Operation[];
}

const SUBJECTS = ['messageType', 'element', 'type'] as const;
const nameOf = ({ attributes }: XmlElement): string => attributes.get('name')?.trim() ?? '';

export function readWsdl(lifting: Lifting): Wsdl {
  const wsdl: Wsdl = { documents: [], properties: [], aliases: [], parts: new Map(), operations: [] };
  for (const document of documentsOf(lifting, /\.wsdl$/i)) {
    const { file, xml: root } = document;
    const skip = (xml: XmlElement, cause: string): void =>
      noteOn(lifting, { file, xml }, 'warning', 'not-lifted', `${cause}, so it is left out.`);
    if (root.uri !== WSDL || root.local !== 'definitions') {
      skip(root, `This is not WSDL 1.1: its root is <${root.name}>`);
      continue;
    }
    wsdl.documents.push(document);
    const qualified = (xml: XmlElement): QName => ({
      uri: root.attributes.get('targetNamespace') ?? '',
      local: nameOf(xml),
    });
    const extensions = (local: string): XmlElement[] => VARPROP.flatMap((uri) => childrenOf(root, uri, local));

    for (const xml of extensions('property')) {
      if (nameOf(xml)) wsdl.properties.push({ file, xml, name: qualified(xml) });
      else skip(xml, 'A property has no name');
    }
    for (const xml of extensions('propertyAlias')) {
      const property = qnameAt(xml, 'propertyName');
      const of = SUBJECTS.find((attribute) => qnameAt(xml, attribute));
      if (property && of) wsdl.aliases.push({ file, xml, property, of, subject: qnameAt(xml, of)! });
      else skip(xml, `An alias names no ${property ? 'message, element or type' : 'property'}`);
    }
    for (const message of childrenOf(root, WSDL, 'message')) {
      const parts = childrenOf(message, WSDL, 'part').map((part) => ({
        name: nameOf(part),
        element: qnameAt(part, 'element'),
      }));
      wsdl.parts.set(clarkOf(qualified(message)), parts);
    }
    for (const portType of childrenOf(root, WSDL, 'portType')) {
      for (const operation of childrenOf(portType, WSDL, 'operation')) {
        const [input, output] = ['input', 'output'].map((end) =>
          qnameAt(childrenOf(operation, WSDL, end)[0], 'message'),
        );
        wsdl.operations.push({ file, portType: qualified(portType), name: nameOf(operation), input, output });
      }
    }
  }
  return wsdl;
}
