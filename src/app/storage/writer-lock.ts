/** How long a tab that does not answer may keep the lock after it was asked for it. */
const PATIENCE = 3000;

const nameOf = (projectId: string): string => `correlation-studio:${projectId}`;

interface WriterEvents {
  /** This tab may write from now on. */
  acquired(): void;
  /** Another tab writes. */
  lost(): void;
  /** Another tab wants to write; the lock is given up when the promise has settled. */
  handOver(): Promise<void>;
  savedElsewhere(): void;
}

/** The right to write one project, which one tab has at a time. The others queue for it. */
export class WriterLock {
  readonly #name: string;
  readonly #events: WriterEvents;
  readonly #channel: BroadcastChannel;
  #release: (() => void) | undefined;
  #waiting = new AbortController();
  #closed = false;

  constructor(projectId: string, events: WriterEvents) {
    this.#name = nameOf(projectId);
    this.#events = events;
    this.#channel = new BroadcastChannel(this.#name);
    this.#channel.addEventListener('message', ({ data }) => {
      if (data === 'saved') events.savedElsewhere();
      else void this.#makeWay();
    });
  }

  /** Says whether this tab is the writer. If not, it becomes the writer when the other tab closes. */
  async open(): Promise<boolean> {
    // Plain HTTP has no locks; there the revision check of each save keeps tabs apart.
    if (!isSecureContext) return true;
    const acquired = await this.#request({ ifAvailable: true });
    if (!acquired) this.#queue();
    return acquired;
  }

  takeOver(): void {
    this.#channel.postMessage('take-over');
    const { signal } = this.#waiting;
    setTimeout(() => {
      if (this.#release || signal.aborted) return;
      this.#waiting.abort();
      void this.#request({ steal: true }).then(() => this.#events.acquired());
    }, PATIENCE);
  }

  announceSave(): void {
    if (!this.#closed) this.#channel.postMessage('saved');
  }

  close(): void {
    this.#closed = true;
    this.#waiting.abort();
    this.#release?.();
    this.#channel.close();
  }

  #request(options: LockOptions): Promise<boolean> {
    const granted = Promise.withResolvers<boolean>();
    const held = Promise.withResolvers<void>();
    navigator.locks
      .request(this.#name, options, (lock) => {
        granted.resolve(lock !== null);
        if (!lock) return;
        this.#release = held.resolve;
        return held.promise;
      })
      .catch((error: DOMException) => {
        // A browser that blocks storage refuses locks too, and then no tab can write over another.
        granted.resolve(error.name === 'SecurityError');
        if (this.#release === held.resolve) this.#stepBack();
      });
    return granted.promise;
  }

  #queue(): void {
    if (this.#closed) return;
    this.#waiting.abort();
    this.#waiting = new AbortController();
    void this.#request({ signal: this.#waiting.signal }).then((acquired) => acquired && this.#events.acquired());
  }

  /** Goes to the end of the queue, behind the tab that asked. */
  async #makeWay(): Promise<void> {
    if (!this.#release) return this.#queue();
    await this.#events.handOver();
    this.#stepBack();
  }

  #stepBack(): void {
    this.#release?.();
    this.#release = undefined;
    if (!this.#closed) this.#events.lost();
    this.#queue();
  }
}

export async function isOpenElsewhere(projectId: string): Promise<boolean> {
  const { held = [] } = isSecureContext ? await navigator.locks.query() : {};
  return held.some(({ name }) => name === nameOf(projectId));
}
