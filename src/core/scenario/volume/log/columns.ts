// Which column gives which part of a message.
import { listed } from '../../../engine/commands/look-up.ts';
import { pathOf } from '../../../expressions/inspect.ts';
import { InputError } from '../../../input-error.ts';
import type { Catalogue } from '../../../project/catalogue.ts';
import { MAX_NESTING } from '../../../values/limits.ts';
import { type Context, entryOf, isContext, type Value } from '../../../values/value.ts';
import type { Mapping } from '../steps.ts';
import { plainName, type Table } from './table.ts';

const ROLES = ['name', 'time', 'id', 'correlationId', 'payload'] as const;
export type Role = (typeof ROLES)[number];

export interface Columns extends Partial<Record<Role, string>> {
  fields: { path: string[]; column: string }[];
  headers: { header: string; column: string }[];
}

/** In JSON Lines a column may also be a path, such as `meta.type`. */
export function cellAt(cells: Context, column: string): Value | undefined {
  if (Object.hasOwn(cells, column) || !column.includes('.')) return entryOf(cells, column);
  return column
    .split('.')
    .reduce<Value | undefined>((value, name) => (isContext(value) ? entryOf(value, name) : undefined), cells);
}

function findColumn({ columns, rows }: Table, wanted: string): string | undefined {
  if (columns.includes(wanted)) return wanted;
  const similar = columns.find((column) => plainName(column) === plainName(wanted));
  const isPath = (): boolean => wanted.includes('.') && rows.some(({ cells }) => cellAt(cells, wanted) !== undefined);
  return similar ?? (isPath() ? wanted : undefined);
}

/** The field of the column's name. A title in other capitals gets those of the alias that reads it. */
export function targetFor({ messages, signals }: Catalogue, column: string): string {
  const target = /^(payload|headers)\./.test(column) ? column : `payload.${column}`;
  const read = [...messages, ...signals].flatMap(({ aliases }) =>
    aliases.flatMap(({ expression }) => pathOf(expression)?.join('.') ?? []),
  );
  return read.includes(target) ? target : (read.find((path) => plainName(path) === plainName(target)) ?? target);
}

/** A column that is called as a role has it. Where nothing gives the payload, all other columns are its fields. */
export function columnsOf(table: Table, { columns: given = {}, message }: Mapping, catalogue: Catalogue): Columns {
  const fault = (reason: string): InputError => new InputError(reason, { file: table.file });
  const all = `it has ${listed(table.columns)}`;
  const targets = new Map<string, string>();
  for (const [target, wanted] of Object.entries(given)) {
    const column = findColumn(table, wanted);
    if (column === undefined) throw fault(`the log has no column "${wanted}"; ${all}`);
    targets.set(target, column);
  }
  const isFree = (column: string): boolean => !targets.values().some((taken) => taken === column);
  const hasFields = targets.keys().some((target) => target.startsWith('payload.'));
  if (hasFields && targets.has('payload')) throw fault('the payload comes from one column or from several, not both');
  if (message !== undefined && targets.has('name')) throw fault('give either a message or a column for the name');
  for (const role of ROLES) {
    const column = findColumn(table, role);
    const isOpen =
      !targets.has(role) && !(role === 'payload' && hasFields) && !(role === 'name' && message !== undefined);
    // An `id` may as well be the order's as the message's, and then its invoice would count as a repeat.
    if (isOpen && role !== 'id' && column !== undefined && isFree(column)) targets.set(role, column);
  }
  if (message === undefined && !targets.has('name')) throw fault(`say which column has the message's name; ${all}`);
  if (!hasFields && !targets.has('payload')) {
    for (const column of table.columns.filter(isFree)) {
      targets.set(table.delimiter ? targetFor(catalogue, column) : `payload.${column}`, column);
    }
  }

  const below = (prefix: string): [string, string][] =>
    [...targets].flatMap(([target, column]) =>
      target.startsWith(prefix) ? [[target.slice(prefix.length), column]] : [],
    );
  const fields = below('payload.').map(([name, column]) => {
    // A title such as "Order no." is one name, and so is a name in JSON.
    const isPath = /^[^.]+(\.[^.\s][^.]*)+$/.test(name) && (table.delimiter || `payload.${name}` in given);
    return { path: isPath ? name.split('.', MAX_NESTING) : [name], column };
  });
  const wholes = new Set(fields.map(({ path }) => path.join('\0')));
  const clash = fields.find(({ path }) => path.some((_, at) => at > 0 && wholes.has(path.slice(0, at).join('\0'))));
  if (clash) throw fault(`the field ${clash.path.join('.')} lies within one that another column gives`);
  return {
    ...Object.fromEntries(ROLES.map((role) => [role, targets.get(role)])),
    fields,
    headers: below('headers.').map(([header, column]) => ({ header, column })),
  };
}
