import type { Run } from '../../../core/engine/state/run.ts';
import { elementCounts, messagePlaces } from '../../../core/engine/views/element-counts.ts';
import { instanceDetail } from '../../../core/engine/views/instance-detail.ts';
import { instanceRows } from '../../../core/engine/views/instances.ts';
import { keyRows } from '../../../core/engine/views/keys.ts';
import { logRows } from '../../../core/engine/views/log.ts';
import { messageRows } from '../../../core/engine/views/messages.ts';
import { entrancesOf, overviewOf } from '../../../core/engine/views/overview.ts';
import { sequencePage } from '../../../core/engine/views/sequence.ts';
import { waitRows } from '../../../core/engine/views/waiting.ts';
import { EXPLAIN_QUERIES } from './explain-queries.ts';
import { VOLUME_QUERIES } from './volume-queries.ts';

/** What the page can ask: functions of the present run that change nothing and return plain data. */
export const QUERIES = {
  overview: overviewOf,
  entrances: entrancesOf,
  elementCounts,
  instanceRows,
  instanceDetail,
  messageRows,
  messagePlaces,
  waitRows,
  keyRows,
  logRows,
  sequencePage,
  ...EXPLAIN_QUERIES,
  ...VOLUME_QUERIES,
} satisfies Record<string, (run: Run, ...args: never[]) => unknown>;

export type QueryName = keyof typeof QUERIES;
export type ArgumentsOf<Name extends QueryName> =
  Parameters<(typeof QUERIES)[Name]> extends [Run, ...infer Rest] ? Rest : [];
export type AnswerOf<Name extends QueryName> = Awaited<ReturnType<(typeof QUERIES)[Name]>>;
