// A log's rows as messages.
import type { SendCommand } from '../../../engine/commands/command.ts';
import { unknownName } from '../../../engine/commands/look-up.ts';
import { letterFor } from '../../../engine/commands/send.ts';
import type { Channel } from '../../../engine/routing/port.ts';
import type { Run } from '../../../engine/state/run.ts';
import { InputError } from '../../../input-error.ts';
import { parseJson, stringifyJson } from '../../../values/json.ts';
import { type Context, entryOf, setEntry, type Value } from '../../../values/value.ts';
import type { Mapping } from '../steps.ts';
import { type CellReader, cellsOf, dateReader, isDateColumn, refuseRounded, valueReaders } from './cell-values.ts';
import { cellAt, type Columns, columnsOf } from './columns.ts';
import { type DateOrder, dateOrderOf, readTime } from './dates.ts';
import type { Table } from './table.ts';

export interface Entry {
  line: number;
  /** Milliseconds since 1970; 0 throughout a log without times. */
  time: number;
  command: SendCommand;
}

export function textAt(cells: Context, column: string | undefined): string | undefined {
  const cell = column === undefined ? undefined : (cellAt(cells, column) ?? undefined);
  return cell === undefined || typeof cell === 'string' ? cell || undefined : stringifyJson(cell);
}

function readersOf(
  table: Table,
  columns: Columns,
  mapping: Mapping,
): { order: DateOrder; readers: Map<string, CellReader> } {
  const texts = table.delimiter ? [...new Set(columns.fields.map(({ column }) => column))] : [];
  for (const column of table.delimiter && columns.id ? [...texts, columns.id] : texts) refuseRounded(table, column);
  const { dates = [], others = [] } = Object.groupBy(texts, (column) =>
    isDateColumn(table, column) ? 'dates' : 'others',
  );
  function* written(): Generator<{ line: number; text: string }> {
    for (const { line, cells } of table.rows) yield { line, text: textAt(cells, columns.time)?.trim() ?? '' };
    for (const column of dates) yield* cellsOf(table, column);
  }
  const order = mapping.dates ?? dateOrderOf(table.file, written());
  const readers = valueReaders(table, others, mapping.decimal);
  for (const column of dates) readers.set(column, dateReader(order));
  return { order, readers };
}

function channelOf({ switchboard: { channels } }: Run, name: string): Channel {
  const channel = channels.message.get(name) ?? channels.signal.get(name);
  if (channel) return channel;
  const { reason } = unknownName('message', JSON.stringify(name.slice(0, 100)).slice(1, -1), [
    ...channels.message.keys(),
    ...channels.signal.keys(),
  ]);
  throw new InputError(`${reason}. Map the name to one of these, or leave it out`);
}

function payloadOf(cells: Context, { fields }: Columns, readers: Map<string, CellReader>): Context {
  const payload: Record<string, Value> = {};
  for (const { path, column } of fields) {
    const cell = cellAt(cells, column);
    if (cell === undefined) continue;
    let holder = payload;
    for (const name of path.slice(0, -1)) {
      if (!entryOf(holder, name)) setEntry(holder, name, {});
      holder = entryOf(holder, name) as Record<string, Value>;
    }
    setEntry(holder, path.at(-1)!, readers.get(column)?.(cell as string) ?? cell);
  }
  return payload;
}

function wholePayload(cell: Value | undefined, { definition: { format } }: Channel): Value | undefined {
  if (typeof cell !== 'string' || format !== 'json') return cell;
  try {
    return parseJson(cell);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`the payload: ${error.reason}`) : error;
  }
}

/** In order of time. The first row that cannot be sent to this run is an `InputError` with its line. */
export function entriesOf(table: Table, mapping: Mapping, run: Run): Entry[] {
  const columns = columnsOf(table, mapping, run.catalogue);
  const { order, readers } = readersOf(table, columns, mapping);
  const names = new Map(Object.entries(mapping.names ?? {}));

  function timeOf(cells: Context): number {
    if (columns.time === undefined) return 0;
    const text = textAt(cells, columns.time)?.trim();
    if (!text) throw new InputError(`"${columns.time}" is empty, and must have the time`);
    const time = readTime(text, order);
    if (!Number.isNaN(time)) return time;
    throw new InputError(`"${text.slice(0, 60)}" is no date and time, such as 2025-01-31 09:00:00`);
  }

  function commandOf(cells: Context): SendCommand | undefined {
    const written = mapping.message ?? textAt(cells, columns.name)?.trim();
    if (!written) throw new InputError(`"${columns.name}" is empty, and must have the message's name`);
    if (names.get(written) === null) return undefined;
    const channel = channelOf(run, names.get(written) ?? written);
    const { kind, name, definition } = channel;
    if (definition.format === 'xml' && columns.payload === undefined) {
      throw new InputError(`${name} is XML, so one column must have its whole payload`);
    }
    const headers = columns.headers.flatMap(({ header, column }) => {
      const value = cellAt(cells, column);
      return value === undefined ? [] : [[header, value] as const];
    });
    const command = {
      kind,
      name,
      payload:
        columns.payload === undefined
          ? payloadOf(cells, columns, readers)
          : wholePayload(cellAt(cells, columns.payload), channel),
      headers: headers.length ? Object.fromEntries(headers) : undefined,
      id: textAt(cells, columns.id),
      correlationId: textAt(cells, columns.correlationId)?.trim(),
    };
    if (command.correlationId !== undefined) letterFor(run, channel, command);
    return command;
  }

  const entries = table.rows.flatMap(({ line, cells }) => {
    try {
      const command = commandOf(cells);
      return command ? { line, time: timeOf(cells), command } : [];
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.reason, { file: table.file, line }) : error;
    }
  });
  if (!entries.length) throw new InputError('every row is left out', { file: table.file });
  // In a log that has the newest first, so have the rows of one second.
  const isNewestFirst = entries.every(({ time }, at) => at === 0 || time <= entries[at - 1]!.time);
  if (isNewestFirst && entries[0]?.time !== entries.at(-1)?.time) entries.reverse();
  return entries.sort((a, b) => a.time - b.time);
}
