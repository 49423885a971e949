import type { Remote } from 'comlink';
import { parseCatalogue, serializeCatalogue } from '../../core/project/catalogue-file.ts';
import type { ProjectEdit } from '../../core/project/edit.ts';
import type { Project } from '../../core/project/project.ts';
import { changesBetween } from '../storage/file-changes.ts';
import { NO_PROJECT } from '../workspace/store.ts';
import type { Checks, ListedProblem, ProjectUpdate } from './checks-worker.ts';
import { Thread } from './thread.ts';

/** Lets the canvas paint first, and a burst of edits end. */
const PAUSE = 30;
const LONGEST_CHECK = 20_000;
const LONGEST_OUTDATED_CHECK = 4000;
const TOO_SLOW = `They took more than ${LONGEST_CHECK / 1000} seconds. A regular expression in an alias can do that`;

function updateOf(before: Project, { catalogue, diagrams, files, notes }: Project): ProjectUpdate {
  const known = new Set(before.diagrams);
  return {
    catalogue: catalogue === before.catalogue ? undefined : serializeCatalogue(catalogue),
    diagrams: diagrams.map((diagram) => (known.has(diagram) ? diagram.file : diagram)),
    files: changesBetween(before.files, files),
    notes,
  };
}

type Question<Answer> = (checks: Remote<Checks>, update: ProjectUpdate) => Promise<Answer>;

class Checker extends Thread<Checks> {
  #sent = NO_PROJECT;

  constructor() {
    super(new Worker(new URL('./checks-worker.ts', import.meta.url), { type: 'module', name: 'checks' }), (event) =>
      this.end(new Error(event ? event.message || 'Their worker did not load' : 'Their worker stopped')),
    );
  }

  async ask<Answer>(project: Project, question: Question<Answer>, signal?: AbortSignal): Promise<Answer> {
    const began = performance.now();
    // The edit that made a slow check outdated may be the one that mends it.
    const watch = setInterval(() => {
      if (signal?.aborted || performance.now() - began > LONGEST_CHECK) this.end(new Error(TOO_SLOW));
    }, LONGEST_OUTDATED_CHECK);
    const update = updateOf(this.#sent, project);
    this.#sent = project;
    try {
      return await this.call((checks) => question(checks, update));
    } catch (error) {
      // After a failure nobody knows what the worker has, so the next check starts a new one.
      this.end();
      throw error;
    } finally {
      clearInterval(watch);
    }
  }
}

let checker: Checker | undefined;
let running: Promise<unknown> = Promise.resolve();
let last = { json: '[]', problems: [] as ListedProblem[] };

/** One question at a time. One that is outdated before its turn is skipped. */
function ask<Answer>(project: Project, question: Question<Answer>, signal?: AbortSignal): Promise<Answer> {
  const paused = new Promise((resolve) => setTimeout(resolve, PAUSE));
  const answer = Promise.allSettled([running, paused]).then(() => {
    signal?.throwIfAborted();
    if (!checker?.isAlive) checker = new Checker();
    return checker.ask(project, question, signal);
  });
  running = answer;
  return answer;
}

/** The same problems as last time are the same array. */
export async function checkInWorker(project: Project, signal: AbortSignal): Promise<ListedProblem[]> {
  const json = await ask(project, (checks, update) => checks.problems(update), signal);
  if (json !== last.json) last = { json, problems: JSON.parse(json) };
  return last.problems;
}

/** The edit that fixes the problem in this project, if it still has the problem. */
export async function fixInWorker(project: Project, problem: ListedProblem): Promise<ProjectEdit | undefined> {
  const edit = await ask(project, (checks, update) => checks.fix(update, problem));
  return edit && { ...edit, catalogue: edit.catalogue === undefined ? undefined : parseCatalogue(edit.catalogue) };
}
