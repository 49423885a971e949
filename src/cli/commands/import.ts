import { importSources } from '../../core/import-project.ts';
import { InputError } from '../../core/input-error.ts';
import { type Clash, type Resolution, RESOLUTIONS } from '../../core/project/merge-catalogues.ts';
import type { Project } from '../../core/project/project.ts';
import { withLooseProject } from '../../core/project/sources.ts';
import type { Invocation, Outcome } from '../command.ts';
import { outcomeOfProblems } from '../print-problems.ts';
import { readSource } from '../read-project.ts';
import { outFolderOf, writeFolder, wroteSummary } from '../write-folder.ts';

export default async function importCommand({ positionals, options }: Invocation): Promise<Outcome> {
  const out = outFolderOf(options);
  const resolution = RESOLUTIONS.find((choice) => choice === options.clashes);
  if (options.clashes !== undefined && !resolution) throw new InputError(`--clashes takes ${RESOLUTIONS.join(', ')}`);

  const sources = withLooseProject(await Array.fromAsync(positionals, readSource));
  const { files, notes } = await merged(await importSources(sources), resolution);
  writeFolder(out, files, options.force === true);
  return outcomeOfProblems(notes, wroteSummary(out, files));
}

async function merged(projects: Project[], resolution: Resolution | undefined): Promise<Project> {
  if (projects.length === 1) return projects[0]!;
  const { mergeProjects } = await import('../../core/merge-projects.ts');
  return (await mergeProjects(projects, (clash) => resolution ?? refuse(clash))).project;
}

function refuse({ kind, name, ours, theirs }: Clash): never {
  throw new InputError(
    `two sources have the ${kind} "${name}" (${ours} | ${theirs}); choose with --clashes ${RESOLUTIONS.join('|')}`,
  );
}
