import { wrap } from 'comlink';
import { openProject } from '../../../core/open-project.ts';
import type { Project } from '../../../core/project/project.ts';
import type { Source } from '../../../core/project/sources.ts';
import type { ImportFiles } from './import-worker.ts';

/** Laying out a large diagram takes seconds, in which the dialog must still answer and be able to cancel. */
export async function importInWorker(sources: Source[], signal: AbortSignal): Promise<Project[]> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./import-worker.ts', import.meta.url), { type: 'module' });
  try {
    const imported = await new Promise<Awaited<ReturnType<ImportFiles>>>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      worker.addEventListener('error', () =>
        reject(new Error('The import could not run. Reload the page and try again.')),
      );
      wrap<ImportFiles>(worker)(sources).then(resolve, reject);
    });
    return await Array.fromAsync(imported, async ({ files, notes }) => ({ ...(await openProject(files)), notes }));
  } finally {
    worker.terminate();
  }
}
