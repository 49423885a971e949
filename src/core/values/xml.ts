import { type Document, type Element, parseXmlDocument } from 'slimdom';
import { InputError } from '../input-error.ts';
import { checkPayloadLength, MAX_NESTING, MAX_PAYLOAD_LENGTH, tooDeep } from './limits.ts';

// Exported from here so that XPath arrives with the XML parser, and only then.
export { default as xpathEngine } from 'fontoxpath';

const ENTITY_LIMITS = { entityExpansionThreshold: MAX_PAYLOAD_LENGTH / 5, entityExpansionMaxAmplification: 2 };

let last: { text: string; document: Document } | undefined;

/** Remembers the last document, since every alias of a message reads the same text. Entities are never fetched. */
export function parseXml(text: string): Document {
  if (last?.text !== text) last = { text, document: parse(text) };
  return last.document;
}

function parse(text: string): Document {
  checkPayloadLength(text);
  // Pasted text often has a blank line before its declaration.
  const trimmed = text.trimStart();
  let document;
  try {
    document = parseXmlDocument(trimmed, ENTITY_LIMITS);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const skipped = text.slice(0, text.length - trimmed.length).split('\n').length - 1;
    const line = Number(/^At line (\d+)/m.exec(message)?.[1] ?? 1) + skipped;
    const cause = message.split('\n', 1).join('').replace('Parsing document failed, ', '');
    throw new InputError(`not well-formed XML: ${cause}`, { line });
  }
  // slimdom leaves out an external entity without a word, which would change a value.
  if (document.doctype && /<!ENTITY\s+[^\s%]+\s+(?:SYSTEM|PUBLIC)\s/.test(trimmed)) {
    throw new InputError('the XML declares an external entity, and those are never fetched');
  }
  checkNesting(document.firstElementChild, 1);
  return document;
}

function checkNesting(first: Element | null, depth: number): void {
  if (first && depth > MAX_NESTING) throw tooDeep();
  for (let element = first; element; element = element.nextElementSibling) {
    checkNesting(element.firstElementChild, depth + 1);
  }
}
