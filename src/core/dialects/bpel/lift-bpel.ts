import { descendantsOf, type XmlElement } from '../../bpmn/xml/tree.ts';
import type { Lifting } from '../lifting.ts';
import { type Contracts, contractsOf } from './contracts.ts';
import { BPEL, documentsOf, type Found, noteOn } from './documents.ts';
import { clarkOf, qnameOf } from './qname.ts';

/** Correlation sets become keys, and WSDL's properties and aliases become the project's. */
export function liftBpel(lifting: Lifting): void {
  const contracts = contractsOf(lifting);
  for (const document of documentsOf(lifting, /\.bpel$/i)) liftSets(lifting, contracts, document);

  const names = contracts.messageNames();
  for (const { subject } of contracts.unused)
    contracts.liftAliases(subject, { kind: 'message', name: names.get(clarkOf(subject))! });
}

function liftSets(lifting: Lifting, contracts: Contracts, document: Found): void {
  const { file, xml: root } = document;
  if (root.local !== 'process' || !BPEL.includes(root.uri)) {
    const text = `This is not a BPEL process: its root is <${root.name}> in the namespace "${root.uri}". It is left out.`;
    return noteOn(lifting, document, 'warning', 'not-lifted', text);
  }
  const within = (local: string): XmlElement[] =>
    descendantsOf(root).filter((xml) => xml.uri === root.uri && xml.local === local);
  const sets = within('correlationSet');
  for (const xml of sets) {
    const name = xml.attributes.get('name')?.trim();
    const names = (xml.attributes.get('properties')?.match(/\S+/g) ?? []).map((text) => qnameOf(text, xml));
    const properties = names
      .filter(({ local }) => local)
      .map((property) => contracts.propertyId(property, { file, xml }));
    if (name && properties.length > 0)
      lifting.key(file, { id: name, name, properties: [...new Set(properties)], origin: file });
    else
      noteOn(
        lifting,
        { file, xml },
        'warning',
        'not-lifted',
        'A correlation set without a name or properties is left out.',
      );
  }
  if (sets.length === 0) return;
  const text = `The activities of this BPEL process are not imported; they use its correlation sets ${within('correlation').length} times.`;
  noteOn(lifting, document, 'info', 'left-out', text);
}
