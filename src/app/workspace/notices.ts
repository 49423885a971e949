import { create } from 'zustand';

const MOST_NOTICES = 3;

export interface Notice {
  id: number;
  text: string;
  isFailure?: boolean;
  /** It stays until it is dismissed. */
  isLasting?: boolean;
  action?: { label: string; run: () => unknown };
}

export const useNotices = create<Notice[]>(() => []);

let lastId = 0;

function show(notice: Omit<Notice, 'id'>): void {
  const others = useNotices.getState().filter(({ text }) => text !== notice.text);
  useNotices.setState([...others, { ...notice, id: ++lastId }].slice(-MOST_NOTICES), true);
}

export const causeOf = (error: unknown): string => (error instanceof Error && error.message) || String(error);

export const notify = (text: string, action?: Notice['action']): void => show({ text, action });

export const notifyUntilDismissed = (text: string, action?: Notice['action']): void =>
  show({ text, action, isLasting: true });

export const notifyFailure = (error: unknown): void => show({ text: causeOf(error), isFailure: true, isLasting: true });

/** Starts what a user asked for, and tells them if it fails. */
export function attempt(action: () => unknown): void {
  Promise.try(action).catch(notifyFailure);
}

export function dismissNotice(id: number): void {
  useNotices.setState((notices) => notices.filter((notice) => notice.id !== id), true);
}
