import { InputError } from '../core/input-error.ts';
import { decodeFile } from '../core/project/decode.ts';
import { isScenarioFile, type Project } from '../core/project/project.ts';
import { openScenario } from '../core/scenario/run.ts';
import type { Scenario } from '../core/scenario/scenario.ts';
import { existsSync } from './builtins.ts';
import { readFile } from './read-project.ts';

/** A path on disk, or else one within the project, which may be a zip. */
export function readScenario(project: Project, path: string): Promise<Scenario> {
  const isWithin = !existsSync(path) && Object.hasOwn(project.files, path);
  return openScenario(path, isWithin ? project.files[path]! : decodeFile(path, readFile(path)));
}

export function readOwnScenarios(project: Project, path: string): Promise<Scenario[]> {
  const files = Object.keys(project.files).filter(isScenarioFile).sort();
  // Passing with nothing run would hide a misnamed file from a build.
  if (!files.length) throw new InputError('the project has no *.scenario.yaml file', { file: path });
  return Promise.all(files.map((file) => openScenario(file, project.files[file]!)));
}
