import type { ProjectModel } from '../../../core/project/project.ts';
import { useWorkspace } from '../../workspace/store.ts';

/** `version` changes with the model and not with the scenarios, so it keys what is worked out from it. */
export interface VersionedModel {
  model: ProjectModel;
  version: number;
}

let latest: VersionedModel | undefined;

function versionOf({ catalogue, diagrams }: ProjectModel): VersionedModel {
  const known = latest?.model;
  const isSame =
    known?.catalogue === catalogue &&
    known.diagrams.length === diagrams.length &&
    diagrams.every((one, at) => one === known.diagrams[at]);
  return isSame ? latest! : (latest = { model: { catalogue, diagrams }, version: (latest?.version ?? 0) + 1 });
}

export const useModel = (): VersionedModel => useWorkspace(({ project }) => versionOf(project));
