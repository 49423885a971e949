import { InputError } from '../../../core/input-error.ts';
import { safePath } from '../../../core/project/paths.ts';
import {
  isDiagramFile,
  isIgnoredPath,
  isLogFile,
  isScenarioFile,
  LOG_FOLDER,
  type ProjectFiles,
} from '../../../core/project/project.ts';

const TYPES = {
  diagram: { matches: isDiagramFile, ending: '.bpmn' },
  scenario: { matches: isScenarioFile, ending: '.scenario.yaml' },
  log: { matches: isLogFile, ending: '.csv' },
};

/** The path for a typed name, with the type's ending. It is one that a folder can hold on any system. */
export function freePath(files: ProjectFiles, type: keyof typeof TYPES, name: string, current?: string): string {
  if (/[<>:"|?*\p{Cc}]/u.test(name)) throw new InputError('A file name cannot have any of < > : " | ? *');
  if (name.split(/[/\\]/).some(isIgnoredPath))
    throw new InputError('A name cannot start with a dot, or be one that projects skip, such as node_modules.');
  const { matches, ending } = TYPES[type];
  const path = safePath(matches(name) ? name : name + ending);
  if (!matches(path)) throw new InputError(`A log must stay in the folder ${LOG_FOLDER}.`);
  const namesake = Object.keys(files).find((file) => file !== current && file.toLowerCase() === path.toLowerCase());
  if (namesake !== undefined) throw new InputError(`The project already has ${namesake}.`);
  return path;
}
