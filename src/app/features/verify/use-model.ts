import { isLogFile, type Project } from '../../../core/project/project.ts';
import type { Model } from '../../worker/verify/service.ts';
import { useWorkspace } from '../../workspace/store.ts';

/** `version` changes with all that a scenario runs on, and not with the scenarios, so it keys their results. */
export interface VersionedModel {
  model: Model;
  version: number;
}

let latest: VersionedModel | undefined;

const partsOf = ({ catalogue, diagrams, files }: Model): unknown[] => [
  catalogue,
  ...diagrams,
  ...Object.entries(files).flat(),
];

function versionOf({ catalogue, diagrams, files }: Project): VersionedModel {
  const model = {
    catalogue,
    diagrams,
    files: Object.fromEntries(Object.entries(files).filter(([path]) => isLogFile(path))),
  };
  const [parts, known] = [partsOf(model), latest ? partsOf(latest.model) : []];
  const isSame = parts.length === known.length && parts.every((part, at) => part === known[at]);
  return isSame ? latest! : (latest = { model, version: (latest?.version ?? 0) + 1 });
}

export const useModel = (): VersionedModel => useWorkspace(({ project }) => versionOf(project));
