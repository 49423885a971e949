import { addressesOf } from '../../../engine/report.ts';
import type { Message } from '../../../engine/routing/message.ts';
import { presentOutcome } from '../../../engine/routing/router.ts';
import type { Run } from '../../../engine/state/run.ts';
import { keysCarriedBy } from '../../../engine/views/messages.ts';
import { formatCsv } from '../../../values/csv.ts';
import { stringifyJson } from '../../../values/json.ts';
import { formatInstant } from '../../../values/time.ts';

export type LedgerFormat = 'csv' | 'json';

const ROWS_PER_PIECE = 5000;
const COLUMNS = ['number', 'time', 'name', 'id', 'state', 'reason', 'from', 'to', 'keys', 'payload'];

function rowOf(run: Run, message: Message): object {
  const { number, position, channel, envelope, payload } = message;
  const { state, reason } = presentOutcome(run, message);
  const { id, sender } = envelope;
  return {
    number,
    time: formatInstant(run.log.timeAt(position)),
    name: channel.name,
    id,
    state,
    reason,
    from: sender && `${sender.scope.instance.name}/${sender.node.id}`,
    to: addressesOf(message),
    keys: keysCarriedBy(run, message).map(({ key, text }) => `${key}: ${text}`),
    payload,
  };
}

function cellsOf(run: Run, message: Message): unknown[] {
  const { payload, envelope } = message;
  const cells = Object.values(rowOf(run, message)).map((cell: unknown) =>
    Array.isArray(cell) ? cell.join('; ') : cell,
  );
  return cells.with(-1, typeof payload === 'string' && envelope.format !== 'json' ? payload : stringifyJson(payload));
}

/** Every message in the order sent. In pieces, since the whole can be longer than a string may be. */
export function* ledgerOf(run: Run, format: LedgerFormat): Generator<string> {
  // Without the byte order mark, Excel takes UTF-8 for the system's encoding.
  yield format === 'csv' ? `\uFEFF${COLUMNS.join()}\r\n` : '[';
  for (let from = 0; from < run.messages.length; from += ROWS_PER_PIECE) {
    const messages = run.messages.slice(from, from + ROWS_PER_PIECE);
    if (format === 'json')
      yield (from ? ',' : '') + messages.map((one) => `\n${JSON.stringify(rowOf(run, one))}`).join();
    else {
      const rows = messages.map((one) => cellsOf(run, one));
      yield `${formatCsv(rows)}\r\n`;
    }
  }
  if (format === 'json') yield '\n]\n';
}
