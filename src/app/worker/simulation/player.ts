import { indexAhead } from '../../../core/engine/explain/search/search.ts';
import { motionsSince } from '../../../core/engine/views/motions.ts';
import type { Run } from '../../../core/engine/state/run.ts';
import type { ProjectModel } from '../../../core/project/project.ts';
import { type Action, describeAction, type Recording } from '../../../core/scenario/recording/action.ts';
import { type Hit, hitSince, NO_BREAKPOINTS } from '../../../core/scenario/recording/breakpoints.ts';
import { changeFrom } from '../../../core/scenario/recording/model-change.ts';
import { scriptOf } from '../../../core/scenario/recording/script.ts';
import { Timeline } from '../../../core/scenario/recording/timeline.ts';
import { type Acted, type Destination, type Settings, SPEEDS, type Status } from './status.ts';

/** Queries are answered between slices. */
const SLICE_MILLISECONDS = 25;
const SLICES_PER_STATUS = 10;
const STEPS_PER_BATCH = 100;
/** The page's queries, and a quick next request, go before work that can wait. */
const IDLE_MILLISECONDS = 200;

const sleep = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function endOf(recording: Recording, project: ProjectModel): Promise<Run> {
  const timeline = await Timeline.open({ ...recording, actions: [...recording.actions, { kind: 'update', project }] });
  while (timeline.step());
  return timeline.run;
}

/** Drives a timeline in real time. Requests are done one after another, and each interrupts playing. */
export class Player {
  settings: Settings = { speed: 'instant', breakpoints: NO_BREAKPOINTS };
  timeline!: Timeline;
  /** As it is in the editor now. */
  model!: ProjectModel;
  readonly #report: (status: Status) => void;
  #state: Status['state'] = 'playing';
  #hit: Hit | undefined;
  #length = 0;
  #beganOnPresentModel = true;
  #requests: Promise<unknown> = Promise.resolve();
  /** Counts the requests, so that playing and seeking can tell that a newer one has come. */
  #turn = 0;
  #lastSeek = 0;
  #ahead: { from: unknown[]; run: Promise<Run> } | undefined;
  #reported: { run?: Run; events: number; recording?: Recording } = { events: 0 };

  constructor(report: (status: Status) => void) {
    this.#report = report;
  }

  /** Resolves when the requests so far have been taken up. */
  get ready(): Promise<unknown> {
    return this.timeline ? Promise.resolve() : this.#requests;
  }

  load(recording: Recording, model: ProjectModel, to: Destination, length = 0): Promise<void> {
    return this.#request(async () => {
      this.timeline = await Timeline.open(recording);
      this.model = model;
      this.#length = length;
      this.#hit = undefined;
      await this.#goTo(to);
      this.#state = this.timeline.position === this.timeline.end ? 'playing' : 'stopped';
      await this.#followModel();
    });
  }

  edit(model: ProjectModel): Promise<void> {
    return this.#request(() => {
      this.model = model;
      return this.#followModel();
    });
  }

  /** Lets the action in progress come to rest, and drops what lay ahead. A refused action changes nothing. */
  async act(action: Action): Promise<Acted> {
    let message: number | undefined;
    await this.#request(async () => {
      const script = await scriptOf(action);
      const past = this.timeline.past();
      const timeline = past === this.timeline.recording ? this.timeline : await Timeline.open(past);
      await this.#update(timeline);
      const [sent, events] = [timeline.run.messages.length, timeline.run.log.length];
      timeline.add(script);
      message = timeline.run.messages[sent]?.number;
      this.timeline = timeline;
      this.#length = 0;
      if (this.#state === 'stopped') this.#state = 'playing';
      this.#stopsSince(events);
      // The page has the action before any token moves, in case one of the moves never ends.
      if (this.#isInstant) this.#publish(describeAction(action), undefined, false);
    });
    return { message };
  }

  seek(position: number): Promise<void> {
    const seek = ++this.#lastSeek;
    return this.#request(async () => {
      if (seek !== this.#lastSeek) return;
      this.#hit = undefined;
      if (this.#state === 'playing') this.#state = 'stopped';
      await this.#goTo(position);
    });
  }

  step(by: 1 | -1): Promise<void> {
    return this.#request(() => {
      this.#hit = undefined;
      this.#state = by > 0 || this.#state === 'paused' ? 'paused' : 'stopped';
      return this.#goTo(Math.max(0, this.timeline.position + by));
    });
  }

  setPlaying(isPlaying: boolean): Promise<void> {
    return this.#request(() => {
      this.#hit = undefined;
      this.#state = isPlaying ? 'playing' : 'paused';
    });
  }

  /** The run up to the action in progress, which is played to its end. The present one stays where it is. */
  protected async finished(): Promise<Timeline> {
    const { position, end } = this.timeline;
    if (position === end) return this.timeline;
    const timeline = await Timeline.open(this.timeline.past());
    while (timeline.step());
    return timeline;
  }

  /** The run that an action would meet. After an edit, one that stands earlier has yet to get the present model. */
  protected async runForAction(): Promise<Run> {
    const { position, end, run, recording } = this.timeline;
    if (position === end || (this.model = changeFrom(run.project, this.model)) === run.project) {
      this.#ahead = undefined;
      return run;
    }
    const from = [recording, position, this.model];
    if (!this.#ahead?.from.every((part, at) => part === from[at])) {
      this.#ahead = { from, run: endOf(this.timeline.past(), this.model) };
    }
    return this.#ahead.run;
  }

  /** Calls `work` until it returns false, for as long as no request comes. */
  async #whileIdle(turn: number, work: () => boolean): Promise<void> {
    await sleep(IDLE_MILLISECONDS);
    while (turn === this.#turn && work()) await sleep(0);
  }

  get #isInstant(): boolean {
    return this.#state === 'playing' && this.settings.speed === 'instant';
  }

  /** At full speed it resolves when the run has come to rest. */
  async #request(task: () => unknown): Promise<void> {
    const turn = ++this.#turn;
    const done = this.#requests.then(task);
    this.#requests = done.catch(() => {});
    try {
      await done;
    } finally {
      const playing = turn === this.#turn && this.timeline ? this.#play(turn) : undefined;
      if (this.#isInstant) await playing;
    }
  }

  async #play(turn: number): Promise<void> {
    const { timeline } = this;
    const goesOn = (): boolean => turn === this.#turn && this.#state === 'playing' && this.#stepToBreakpoint();
    while (this.#state === 'playing' && !this.#isInstant && timeline.position !== timeline.end) {
      this.#publish();
      await sleep(SPEEDS[this.settings.speed]);
      if (!goesOn()) break;
    }
    await this.#inSlices(timeline, () => {
      for (let left = STEPS_PER_BATCH; left > 0; left--) if (!goesOn()) return false;
      return true;
    });
    if (turn !== this.#turn) return;
    // An edit that was made while the run stood earlier applies from its end.
    if (this.#isBehindModel) return this.#request(() => this.#followModel());
    this.#publish();
    void this.#whileIdle(turn, () => indexAhead(timeline.run));
  }

  #stepToBreakpoint(): boolean {
    const events = this.timeline.run.log.length;
    return this.timeline.step() && !this.#stopsSince(events);
  }

  #stopsSince(events: number): boolean {
    this.#hit = hitSince(this.timeline.run, events, this.settings.breakpoints);
    if (this.#hit && this.#state === 'playing') this.#state = 'stopped';
    return this.#hit !== undefined;
  }

  async #goTo(to: Destination, timeline = this.timeline): Promise<void> {
    if (typeof to === 'object') {
      const isPast = (): boolean => (timeline.progress?.line ?? 0) > to.line;
      await this.#inSlices(timeline, () => timeline.step() && !isPast());
      if (isPast()) await this.#goTo(timeline.position - 1);
      return;
    }
    const position = to === 'end' ? Infinity : to;
    await this.#inSlices(timeline, () => timeline.approach(position, STEPS_PER_BATCH), position);
  }

  async #inSlices(timeline: Timeline, goesOn: () => boolean, goal = Infinity): Promise<void> {
    for (let slice = 1; ; slice++) {
      const deadline = performance.now() + SLICE_MILLISECONDS;
      do if (!goesOn()) return;
      while (performance.now() < deadline);
      if (slice % SLICES_PER_STATUS === 0) {
        if (goal < Infinity) this.#publish('Replay the run', timeline.position / goal);
        else this.#publish(describeAction(timeline.action!), timeline.progress?.share);
      }
      await sleep(0);
    }
  }

  get #isBehindModel(): boolean {
    const { position, end, run } = this.timeline;
    return position === end && (this.model = changeFrom(run.project, this.model)) !== run.project;
  }

  async #followModel(): Promise<void> {
    const { recording } = this.timeline;
    if (!recording.actions.length) {
      this.model = changeFrom(recording.model, this.model);
      this.timeline = await Timeline.open({ ...recording, model: this.model });
    } else if (this.#isBehindModel) await this.#update(this.timeline);
    const { model } = this.timeline.recording;
    this.#beganOnPresentModel = changeFrom(model, this.model) === model;
  }

  /** Brings the timeline to its end, with the present model. */
  async #update(timeline: Timeline): Promise<void> {
    await this.#goTo('end', timeline);
    this.model = changeFrom(timeline.run.project, this.model);
    if (this.model === timeline.run.project) return;
    timeline.add(await scriptOf({ kind: 'update', project: this.model }));
    await this.#goTo('end', timeline);
  }

  #publish(work?: string, share?: number, isWorthALook = true): void {
    const { run, recording, position, end, actionStart, refusals } = this.timeline;
    const before = this.#reported;
    this.#length = end ?? Math.max(this.#length, position);
    this.#reported = { run, events: run.log.length, recording };
    this.#report({
      startTime: run.log.timeAt(-1),
      isWorthALook,
      position,
      length: this.#length,
      isAtEnd: position === end,
      isEdited: !this.#beganOnPresentModel || recording.actions.some(({ kind }) => kind === 'update'),
      actionStart,
      state: this.#state,
      work: work === undefined ? undefined : { text: work, share },
      hit: this.#hit,
      refusals,
      motions: run === before.run ? motionsSince(run, before.events) : [],
      recording: recording === before.recording ? undefined : recording,
    });
  }
}
