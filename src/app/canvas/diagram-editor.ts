import type { ElementEdit } from '../../core/project/edit.ts';
import { textOf } from '../storage/file-changes.ts';
import { holdDraft, submitDrafts } from '../workspace/edit-queue.ts';
import { commitDrawing } from '../workspace/edits.ts';
import type { LiveDiagram } from '../workspace/live-diagrams.ts';
import { notifyFailure } from '../workspace/notices.ts';
import type { DiagramVersion } from '../workspace/project-files.ts';
import { useWorkspace } from '../workspace/store.ts';
import { commandLabel } from './command-label.ts';
import { importDiagram } from './import-diagram.ts';
import { createModeler } from './modeler.ts';
import type { BpmnModeler } from './services.ts';
import { TextTrail } from './text-trail.ts';
import { versionReader } from './version-reader.ts';
import { writeElements } from './write-elements.ts';

/** Fired on the modeler when the canvas and the project say the same again. */
export const CAUGHT_UP = 'editor.caughtUp';
const FIRST = 10_000;

/** One file's modeler, kept in step with the project: its edits go to the project, and the project's come back. */
export class DiagramEditor implements LiveDiagram {
  readonly file: string;
  readonly modeler: BpmnModeler;
  readonly #trail = new TextTrail();
  readonly #versionOf: ReturnType<typeof versionReader>;
  /** The command that is running, or has run and is not yet part of the project. */
  #drawing: string | undefined;
  #isDrawn = false;
  #uncommitted = 0;
  #isFollowing = false;
  #wantedSheet: string | undefined;
  #importing: Promise<void> = Promise.resolve();

  constructor(file: string) {
    this.file = file;
    this.#versionOf = versionReader(file);
    this.modeler = createModeler(file);
    const commandStack = this.modeler.get('commandStack');
    const execute = commandStack.execute.bind(commandStack);
    commandStack.execute = (command, context) => {
      // The diagram is being replaced, and the edit would be made on the old one.
      if (this.#trail.current === undefined) return;
      // The edit before this one is read first, so that each is a step of its own.
      if (this.#isDrawn) submitDrafts();
      if (!this.#isFollowing) this.#drawing ??= commandLabel(command);
      execute(command, context);
    };
    this.modeler.on('commandStack.changed', FIRST, () => this.#holdDrawing());
  }

  shows(text: string | undefined): boolean {
    return text !== undefined && this.#trail.current === text;
  }

  /** Whether the canvas and the project say the same. */
  get isCurrent(): boolean {
    const isEditing = this.#isFollowing || this.#drawing !== undefined || this.#uncommitted > 0;
    return (
      !isEditing &&
      this.#wantedSheet === undefined &&
      this.shows(textOf(useWorkspace.getState().project.files, this.file))
    );
  }

  apply(edits: ElementEdit[]): DiagramVersion {
    try {
      this.#following(() => writeElements(this.modeler, edits));
    } catch (error) {
      this.#trail.reset();
      throw error;
    }
    return this.#read();
  }

  /** Brings the canvas to the project's text: by undoing or redoing where that leads there, else by drawing it anew. */
  follow(): Promise<void> {
    this.#importing = this.#importing
      .catch(() => {})
      .then(async () => {
        await this.#catchUp();
        if (this.isCurrent) this.modeler.get('eventBus').fire(CAUGHT_UP, {});
      });
    return this.#importing;
  }

  /** Draws another of the file's sheets. */
  showSheet(sheet: string): Promise<void> {
    this.modeler.get('directEditing').complete();
    this.#wantedSheet = sheet;
    return this.follow();
  }

  async #catchUp(): Promise<void> {
    const { project } = useWorkspace.getState();
    const text = textOf(project.files, this.file);
    const diagram = project.diagrams.find(({ file }) => file === this.file);
    const sheet = this.#wantedSheet;
    if (text === undefined || !diagram || this.#uncommitted > 0 || (this.shows(text) && sheet === undefined)) return;
    this.#wantedSheet = undefined;

    this.modeler.get('directEditing').cancel();
    const distance = sheet === undefined ? this.#trail.moveTo(text) : undefined;
    if (distance === undefined) {
      this.#trail.reset();
      await importDiagram(this.modeler, diagram, text, sheet);
      return this.#trail.reset(text);
    }
    const commandStack = this.modeler.get('commandStack');
    for (let step = 0; step < Math.abs(distance); step++) {
      this.#following(() => (distance < 0 ? commandStack.undo() : commandStack.redo()));
    }
  }

  #following(change: () => void): void {
    this.#isFollowing = true;
    try {
      change();
    } finally {
      this.#isFollowing = false;
    }
  }

  #holdDrawing(): void {
    const label = this.#drawing;
    if (label === undefined || this.#isDrawn) return;
    this.#isDrawn = true;
    this.#uncommitted++;
    holdDraft(() => {
      this.#drawing = undefined;
      this.#isDrawn = false;
      Promise.try(() => commitDrawing(label, this.#read()))
        .finally(() => this.#uncommitted--)
        .catch(notifyFailure)
        .then(() => this.follow())
        .catch(notifyFailure);
    });
    // Reading and saving wait until the edit has been painted.
    requestAnimationFrame(() => setTimeout(submitDrafts));
  }

  #read(): DiagramVersion {
    const definitions = this.modeler.getDefinitions();
    // Puts the DI into drawing order, and adds that of new elements.
    this.modeler.get('eventBus').fire('saveXML.start', { definitions });
    const version = this.#versionOf(definitions);
    this.#trail.push(version.text);
    return version;
  }
}
