// What to show of a log before it is replayed.
import type { Run } from '../../../engine/state/run.ts';
import { pathOf } from '../../../expressions/inspect.ts';
import { InputError } from '../../../input-error.ts';
import type { Catalogue } from '../../../project/catalogue.ts';
import { stringifyJson } from '../../../values/json.ts';
import { isContext } from '../../../values/value.ts';
import type { Mapping } from '../steps.ts';
import { cellAt, columnsOf, type Role, targetFor } from './columns.ts';
import { entriesOf, textAt } from './entries.ts';
import { readTable } from './table.ts';

export interface ColumnOutline {
  column: string;
  sample: string;
  /** What its title suggests that it gives, as in `Mapping.columns`; empty for nothing. */
  target: string;
}

export interface Survey {
  /** The first few different ones. */
  names: { name: string; count: number }[];
  /** Why it cannot be replayed like this. */
  fault?: string;
  messages?: { count: number; from: number; to: number; first: string };
}

const OUTLINED_ROWS = 200;
const MOST_NAMES = 50;
const LONGEST_SAMPLE = 200;

const TITLES: Record<Role, RegExp> = {
  name: /^(message|msg|event)?(name|type)$|^(message|event|topic)$/,
  time: /^(time|timestamp|ts|date|datetime|at|(sent|received|created)(at|on)?)$/,
  id: /^(message|msg)id$/,
  correlationId: /^correlationid$/,
  payload: /^(payload|body|content|data)$/,
};

const lettersOf = (title: string): string => title.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, '');

/** A column that is called as a property goes where that property's alias looks. */
function fieldFor(catalogue: Catalogue, column: string): string {
  const { properties, messages } = catalogue;
  const property = properties.find(({ id, name }) => [id, name].map(lettersOf).includes(lettersOf(column)));
  const alias = messages.flatMap(({ aliases }) => aliases).find((one) => one.property === property?.id);
  return (alias && pathOf(alias.expression)?.join('.')) ?? targetFor(catalogue, column);
}

export function outlineOf(catalogue: Catalogue, file: string, text: string): ColumnOutline[] {
  const { columns: top, rows } = readTable(file, text, [], OUTLINED_ROWS);
  const inner = top.flatMap((column) => {
    const cell = cellAt(rows[0]!.cells, column);
    return isContext(cell) && !TITLES.payload.test(column)
      ? Object.keys(cell).map((name) => `${column}.${name}`)
      : column;
  });
  const roles = new Map<string | undefined, string>();
  for (const [role, title] of Object.entries(TITLES)) {
    const titled = (column: string): boolean => title.test(lettersOf(column.replace(/^meta(data)?\./, '')));
    roles.set(inner.find((column) => lettersOf(column) === role && role !== 'id') ?? inner.find(titled), role);
  }
  const hasWhole = inner.some((column) => roles.get(column) === 'payload');
  return inner.map((column) => {
    const field = fieldFor(catalogue, column);
    const sample =
      rows
        .values()
        .map(({ cells }) => textAt(cells, column))
        .find(Boolean) ?? '';
    const target = roles.get(column) ?? (hasWhole && field.startsWith('payload.') ? '' : field);
    return { column, sample: sample.slice(0, LONGEST_SAMPLE), target };
  });
}

/** Reads the whole log, as replaying it would. */
export function surveyOf(run: Run, file: string, text: string, mapping: Mapping): Survey {
  const counts = new Map<string, number>();
  const names = (): Survey['names'] =>
    Array.from(counts.entries().take(MOST_NAMES), ([name, count]) => ({ name, count }));
  try {
    const table = readTable(file, text, Object.values(mapping.columns ?? {}));
    const columns = columnsOf(table, mapping, run.catalogue);
    for (const { cells } of table.rows) {
      const name = textAt(cells, columns.name)?.trim();
      if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    const entries = entriesOf(table, mapping, run);
    const { command, time: from } = entries[0]!;
    const first = `${command.name} ${stringifyJson(command.payload ?? {})}`.slice(0, LONGEST_SAMPLE);
    return { names: names(), messages: { count: entries.length, from, to: entries.at(-1)!.time, first } };
  } catch (error) {
    if (error instanceof InputError) return { names: names(), fault: error.message };
    throw error;
  }
}
