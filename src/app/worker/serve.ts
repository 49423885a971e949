import { expose } from 'comlink';

/** The worker's side of a `Thread`: answers calls, and holds a lock for as long as it lives. */
export function serve(service: object): void {
  expose(service);
  // Plain HTTP has no locks.
  if (!isSecureContext) return;
  const lock = `worker:${crypto.randomUUID()}`;
  void navigator.locks.request(lock, () => new Promise(() => postMessage({ lock })));
}
