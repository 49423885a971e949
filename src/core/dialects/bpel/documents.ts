import { parseXml } from '../../bpmn/xml/parse.ts';
import type { XmlElement } from '../../bpmn/xml/tree.ts';
import { decodeFile } from '../../project/decode.ts';
import type { Severity } from '../../project/problem.ts';
import type { Lifting } from '../lifting.ts';

export const WSDL = 'http://schemas.xmlsoap.org/wsdl/';
const BPEL_1 = 'http://schemas.xmlsoap.org/ws/2003/03/business-process/';
export const BPEL = [
  'http://docs.oasis-open.org/wsbpel/2.0/process/executable',
  'http://docs.oasis-open.org/wsbpel/2.0/process/abstract',
  'http://schemas.xmlsoap.org/ws/2004/03/business-process/',
  BPEL_1,
];
/** Where `property` and `propertyAlias` are. Before WS-BPEL 2.0 that was the language's own namespace. */
export const VARPROP = ['http://docs.oasis-open.org/wsbpel/2.0/varprop', ...BPEL];

/** An element of a file that is not a diagram. */
export interface Found {
  file: string;
  xml: XmlElement;
}

/** The roots of the import's other files whose path fits. */
export const documentsOf = (lifting: Lifting, path: RegExp): Found[] =>
  [...lifting.sources]
    .filter(([file]) => path.test(file))
    .map(([file, content]) => ({ file, xml: parseXml(file, decodeFile(file, content)).root }));

export function noteOn(lifting: Lifting, { file, xml }: Found, severity: Severity, code: string, text: string): void {
  lifting.used.add(file);
  lifting.notes.push({ code, severity, file, line: xml.line, text });
}
