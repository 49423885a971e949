// The look-ups behind near misses. Routing knows nothing of their indexes, which follow the run when it is idle or asked.
import type { ProjectModel } from '../../../project/project.ts';
import type { KeyTable, KeyValue } from '../../routing/key-table.ts';
import type { Message } from '../../routing/message.ts';
import type { Channel } from '../../routing/port.ts';
import type { LogEvent } from '../../state/event-log.ts';
import type { Run } from '../../state/run.ts';
import type { Instance } from '../../state/scope.ts';
import { HistoryIndex } from './history-index.ts';
import type { Allowance } from './labels.ts';
import { MessageIndex } from './message-index.ts';
import { ValueIndex } from './value-index.ts';

/** A few milliseconds of work. */
const SLICE = 100_000;

const valueIndexes = new WeakMap<KeyTable, ValueIndex>();
const histories = new WeakMap<Run, HistoryIndex>();
const messageIndexes = new WeakMap<Run, { project: ProjectModel; index: MessageIndex }>();

const valueIndexOf = (table: KeyTable): ValueIndex =>
  valueIndexes.getOrInsertComputed(table, () => new ValueIndex(table));
const historyOf = (run: Run): HistoryIndex => histories.getOrInsertComputed(run, () => new HistoryIndex(run.log));

/** An edit may change what the aliases read. */
function messageIndexOf(run: Run): MessageIndex {
  const { project } = run;
  if (messageIndexes.get(run)?.project !== project) messageIndexes.set(run, { project, index: new MessageIndex(run) });
  return messageIndexes.get(run)!.index;
}

/** Does one slice of indexing. True while more is left. */
export function indexAhead(run: Run): boolean {
  const allowance = { left: SLICE };
  const indexes = [...run.switchboard.tables.values().map(valueIndexOf), historyOf(run), messageIndexOf(run)];
  return !indexes.every((index) => index.catchUp(allowance));
}

/** The look-ups of one question. A `quick` one does little indexing itself, and may then be partial. */
export class Search {
  isPartial = false;
  readonly run: Run;
  private readonly allowance: Allowance;

  constructor(run: Run, pace: 'quick' | 'complete') {
    this.run = run;
    this.allowance = { left: pace === 'quick' ? SLICE : Infinity };
  }

  /** Newest first. */
  values(table: KeyTable, label: string): KeyValue[] {
    return this.current(valueIndexOf(table)).find(label);
  }

  /** The first and the latest values of the key. */
  someValues(table: KeyTable, count: number): KeyValue[] {
    const { values } = this.current(valueIndexOf(table));
    return values.length <= count ? values : [...values.slice(0, count / 2), ...values.slice(-count / 2)];
  }

  /** Newest first. */
  messages(channel: Channel, label: string): Message[] {
    return this.current(messageIndexOf(this.run)).find(channel, label);
  }

  /** None while the index lags, because half a history would mislead. */
  eventsOf(instance: Instance): LogEvent[] | undefined {
    const history = historyOf(this.run);
    if (history.catchUp(this.allowance)) return history.eventsOf(instance);
    this.isPartial = true;
    return undefined;
  }

  private current<Index extends ValueIndex | MessageIndex>(index: Index): Index {
    if (!index.catchUp(this.allowance)) this.isPartial = true;
    return index;
  }
}
