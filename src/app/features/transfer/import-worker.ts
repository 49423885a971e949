import { importSources } from '../../../core/import-project.ts';
import type { Project } from '../../../core/project/project.ts';
import type { Source } from '../../../core/project/sources.ts';
import { serve } from '../../worker/serve.ts';

/** Only text and notes cross over, since a project's exact numbers cannot be cloned. */
const importFiles = async (sources: Source[]): Promise<Pick<Project, 'files' | 'notes'>[]> =>
  (await importSources(sources)).map(({ files, notes }) => ({ files, notes }));

export type ImportFiles = typeof importFiles;

serve(importFiles);
