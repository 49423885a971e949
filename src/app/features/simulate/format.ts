import { useRun } from './run/store.ts';

/** The virtual clock's time in UTC, with the date once that is not the one on which the run began. */
export function formatTime(time: number): string {
  const [date, clock] = new Date(time).toISOString().split('T') as [string, string];
  const isFirstDay = new Date(useRun.getState().startTime).toISOString().startsWith(date);
  return isFirstDay ? clock.slice(0, 8) : `${date} ${clock.slice(0, 8)}`;
}
