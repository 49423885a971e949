import type { Run } from '../../../core/engine/state/run.ts';
import { EXPLAIN_QUERIES } from './explain-queries.ts';

/** What the page can ask: functions of the present run that change nothing and return plain data. */
export const QUERIES = {
  now: (run: Run) => run.clock.now,
  ...EXPLAIN_QUERIES,
} satisfies Record<string, (run: Run, ...args: never[]) => unknown>;

export type QueryName = keyof typeof QUERIES;
export type ArgumentsOf<Name extends QueryName> =
  Parameters<(typeof QUERIES)[Name]> extends [Run, ...infer Rest] ? Rest : [];
export type AnswerOf<Name extends QueryName> = Awaited<ReturnType<(typeof QUERIES)[Name]>>;
