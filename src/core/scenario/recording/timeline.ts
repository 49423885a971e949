import { createRun } from '../../engine/simulation.ts';
import type { Run } from '../../engine/state/run.ts';
import { InputError } from '../../input-error.ts';
import { formatsUsedBy } from '../../project/formats-used.ts';
import { loadFormats } from '../../values/payload.ts';
import { type Action, describeAction, type Recording } from './action.ts';
import { type Progress, type Script, scriptOf } from './script.ts';

/** A recorded action that cannot be done under this model or these rules. It is passed over, and stays recorded. */
export interface Refusal {
  /** In the recording's actions. */
  index: number;
  action: string;
  text: string;
  line: number | undefined;
}

/** A recording being played. The same actions give the same run, so going back is playing again from the start. */
export class Timeline {
  recording: Recording;
  run!: Run;
  /** The steps made: one for each command, and one for each move. */
  position = 0;
  /** The last position, once it has been reached. */
  end: number | undefined;
  /** The position before the action in progress. */
  actionStart = 0;
  progress: Progress | undefined;
  refusals: Refusal[] = [];
  readonly #scripts: Script[];
  #begun = 0;
  #steps: ReturnType<Script['perform']> | undefined;

  static async open(recording: Recording): Promise<Timeline> {
    await loadFormats(formatsUsedBy(recording.model));
    return new Timeline(recording, await Promise.all(recording.actions.map(scriptOf)));
  }

  private constructor(recording: Recording, scripts: Script[]) {
    this.recording = recording;
    this.#scripts = scripts;
    this.#rewind();
  }

  get action(): Action | undefined {
    return this.recording.actions[this.#begun - 1];
  }

  /** False at the end. */
  step(): boolean {
    for (;;) {
      try {
        if (this.#proceed()) return true;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const { message: text, line } = error;
        this.refusals.push({ index: this.#begun - 1, action: describeAction(this.action!), text, line });
      }
      const script = this.#scripts[this.#begun];
      if (!script) {
        this.end = this.position;
        return false;
      }
      this.#begun++;
      this.actionStart = this.position;
      this.#steps = script.perform(this.run);
    }
  }

  /** Makes at most `most` steps. False once it is at the position, or at the end. */
  approach(position: number, most = Infinity): boolean {
    if (position < this.position) this.#rewind();
    for (let left = most; left > 0; left--) if (this.position === position || !this.step()) return false;
    return true;
  }

  /** At the end, adds an action and makes its first step. One that cannot be done throws, and is not recorded. */
  add(script: Script): void {
    const { position } = this;
    this.#steps = script.perform(this.run);
    this.#proceed();
    this.recording = { ...this.recording, actions: [...this.recording.actions, script.action] };
    this.#begun = this.#scripts.push(script);
    this.actionStart = position;
    this.end = undefined;
  }

  /** The recording without what has not begun yet. It is the same object when nothing is left out. */
  past(): Recording {
    const { recording, action, progress } = this;
    const actions = recording.actions.slice(0, this.#begun);
    if (this.#steps && action?.kind === 'scenario' && progress?.line !== this.#scripts[this.#begun - 1]!.lastLine) {
      return { ...recording, actions: actions.with(-1, { ...action, throughLine: progress?.line }) };
    }
    return actions.length < recording.actions.length ? { ...recording, actions } : recording;
  }

  #proceed(): boolean {
    const next = this.#steps?.next();
    if (!next || next.done) {
      this.#steps = undefined;
      return false;
    }
    this.progress = next.value;
    this.position++;
    return true;
  }

  #rewind(): void {
    this.run = createRun(this.recording.model, this.recording);
    this.position = this.actionStart = this.#begun = 0;
    this.#steps = this.progress = undefined;
    this.refusals = [];
  }
}
