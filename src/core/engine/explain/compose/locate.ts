// Where in a payload's text an alias finds its value.
import type { Expression } from '../../../expressions/expression.ts';
import { payloadTree, type TextRange } from '../../../values/payload-tree.ts';
import { type PropertyType, toPropertyValue } from '../../../values/property-type.ts';
import type { Message } from '../../routing/message.ts';
import { receiversOf } from '../../routing/matcher.ts';
import type { Run } from '../../state/run.ts';
import { partsOf, readersOf } from '../alias-values.ts';
import { type Field, fieldsIn, isReadBy } from '../fields.ts';
import { type MessageForm, parseHeaders } from './form.ts';

export interface KeyMark extends TextRange {
  /** The key's id; `undefined` for a correlation ID. */
  key: string | undefined;
  text: string;
}

export const fieldsOfForm = ({ format, text, headers }: MessageForm): Field[] =>
  text.trim() ? fieldsIn(payloadTree(format, text, parseHeaders(headers))) : [];

/** The field at the alias's path, or for a computed alias one that it mentions and that has or contains the value. */
export function sourceOf(
  fields: readonly Field[],
  alias: Expression,
  type: PropertyType,
  part?: string,
): Field | undefined {
  const has = ({ node }: Field): boolean => toPropertyValue(node.value, type) === part;
  const read = fields.filter((field) => isReadBy(field, alias));
  if (read.length || part === undefined) return read.find(has) ?? read[0];
  const mentioned = fields.filter(({ steps }) =>
    alias.text.includes(steps.findLast((step) => !/^\[\d+\]$/.test(step))!),
  );
  return (
    mentioned.find(has) ?? mentioned.find(({ node }) => typeof node.value === 'string' && node.value.includes(part))
  );
}

function narrowed(text: string, range: TextRange, part: string): TextRange {
  const at = text.slice(range.from, range.to).indexOf(part);
  return at < 0 ? range : { from: range.from + at, to: range.from + at + part.length };
}

export function keyMarksOf(run: Run, form: MessageForm, messages: readonly Message[]): KeyMark[] {
  const { text, format } = form;
  const [message] = messages as [Message];
  const fields = fieldsOfForm(form);
  const body = format === 'email' ? /\n\r?\n/.exec(text.trimStart()) : null;
  const marks = readersOf(messages.flatMap(receiversOf)).flatMap((reader) =>
    partsOf(run, reader, message).flatMap((reading, at) => {
      const { name, type } = reader.table.properties[at]!;
      const [alias, part] = [reader.formulas[at]?.expression, typeof reading === 'string' ? reading : undefined];
      const field = alias && sourceOf(fields, alias, type, part);
      const isBody = body && field?.steps.join() === 'payload,text';
      const range = isBody ? { from: body.index + body[0].length, to: text.length } : field?.node.range;
      if (!field || !range) return [];
      const isWhole = part === undefined || (format !== 'email' && toPropertyValue(field.node.value, type) === part);
      const { key } = reader.table;
      return [
        { ...(isWhole ? range : narrowed(text, range, part)), key: key.id, text: `${name}, of the key ${key.name}` },
      ];
    }),
  );
  const ids = (message.envelope.correlationIds ?? []).flatMap((id) => {
    const from = text.search(new RegExp(RegExp.escape(id), 'i'));
    return from < 0 || form.to.trim() ? [] : [{ from, to: from + id.length, key: undefined, text: 'Correlation ID' }];
  });
  return [...marks, ...ids];
}
