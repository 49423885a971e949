import { openProject } from '../../../core/open-project.ts';
import type { Project } from '../../../core/project/project.ts';
import type { Source } from '../../../core/project/sources.ts';
import { Thread } from '../../worker/thread.ts';
import type { ImportFiles } from './import-worker.ts';

/** Laying out a large diagram takes seconds, in which the dialog must still answer and be able to cancel. */
export async function importInWorker(sources: Source[], signal: AbortSignal): Promise<Project[]> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./import-worker.ts', import.meta.url), { type: 'module' });
  const thread: Thread<ImportFiles> = new Thread(worker, () =>
    thread.end(new Error('The import could not run. Reload the page and try again.')),
  );
  signal.addEventListener('abort', () => thread.end(signal.reason));
  try {
    const imported = await thread.call((importFiles) => importFiles(sources));
    return await Array.fromAsync(imported, async ({ files, notes }) => ({ ...(await openProject(files)), notes }));
  } finally {
    thread.end();
  }
}
