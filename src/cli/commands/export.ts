import { EXPORT_TARGETS } from '../../core/dialects/targets.ts';
import { InputError } from '../../core/input-error.ts';
import type { Invocation, Outcome } from '../command.ts';
import { outcomeOfProblems } from '../print-problems.ts';
import { readProject } from '../read-project.ts';
import { outFolderOf, writeFolder, wroteSummary } from '../write-folder.ts';

export default async function exportCommand({ positionals, options }: Invocation): Promise<Outcome> {
  const out = outFolderOf(options);
  const target = EXPORT_TARGETS.find(({ id }) => id === options.to);
  if (!target) throw new InputError(`--to takes one of ${EXPORT_TARGETS.map(({ id }) => id).join(', ')}`);

  const { files, notes } = await target.run(await readProject(positionals[0]!));
  writeFolder(out, files, options.force === true);
  return outcomeOfProblems(notes, wroteSummary(out, files));
}
