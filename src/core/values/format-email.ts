import { type Context, entryOf, isList } from './value.ts';

/** The header of each field of an e-mail payload. */
export const EMAIL_HEADERS = new Map([
  ['from', 'From'],
  ['to', 'To'],
  ['subject', 'Subject'],
  ['messageId', 'Message-ID'],
  ['inReplyTo', 'In-Reply-To'],
  ['references', 'References'],
]);
const ID_FIELDS = new Set(['messageId', 'inReplyTo', 'references']);

function textsOf(payload: Context, field: string): string[] {
  const value = entryOf(payload, field) ?? [];
  return (isList(value) ? value : [value]).flatMap((item) =>
    item === null ? [] : [typeof item === 'string' ? item : JSON.stringify(item)],
  );
}

/** An e-mail payload as text that a person can edit: headers stay in UTF-8, as RFC 6532 allows. */
export function formatEmail(payload: Context): string {
  const lines = [...EMAIL_HEADERS].flatMap(([field, header]) => {
    // A line break in a value would begin another header.
    const values = textsOf(payload, field).map((value) => value.replaceAll(/[\r\n]+/g, ' '));
    if (values.length === 0) return field === 'subject' ? ['Subject: '] : [];
    return [`${header}: ${ID_FIELDS.has(field) ? values.map((id) => `<${id}>`).join('\n ') : values.join(', ')}`];
  });
  return `${lines.join('\n')}\n\n${textsOf(payload, 'text').join('\n')}\n`;
}
