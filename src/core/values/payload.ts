import type * as Email from './email.ts';
import { parseJson } from './json.ts';
import { checkPayloadLength } from './limits.ts';
import type { Context, Value } from './value.ts';
import type * as Xml from './xml.ts';

export const PAYLOAD_FORMATS = ['json', 'xml', 'email'] as const;
export type PayloadFormat = (typeof PAYLOAD_FORMATS)[number];

export interface ParsedPayload {
  payload: Value;
  /** The headers of an e-mail. */
  headers?: Context;
}

let xml: typeof Xml | undefined;
let email: typeof Email | undefined;

/** Loads the libraries of these formats. XPath needs `xml`. */
export async function loadFormats(formats: Iterable<PayloadFormat>): Promise<void> {
  const needed = new Set(formats);
  if (needed.has('xml')) xml ??= await import('./xml.ts');
  if (needed.has('email')) email ??= await import('./email.ts');
}

export const isFormatLoaded = (format: PayloadFormat): boolean => Boolean({ json: true, xml, email }[format]);

function loaded<Library>(library: Library | undefined, format: PayloadFormat): Library {
  if (!library) throw new Error(`The ${format} format is not loaded: await loadFormats(['${format}']) first`);
  return library;
}

export const xmlLibrary = (): typeof Xml => loaded(xml, 'xml');

/** The value of an XML payload is its text, once that is known to be well-formed. */
export function parsePayload(format: PayloadFormat, text: string): ParsedPayload {
  if (format === 'json') return { payload: parseJson(text) };
  checkPayloadLength(text);
  if (format === 'email') return loaded(email, 'email').parseEmail(text);
  xmlLibrary().parseXml(text);
  return { payload: text };
}
