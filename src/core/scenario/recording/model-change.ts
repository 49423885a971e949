import type { Catalogue } from '../../project/catalogue.ts';
import type { Diagram } from '../../project/diagram.ts';
import type { ProjectModel } from '../../project/project.ts';
import { isSame } from '../../project/same.ts';

const meaningOf = ({ processes, messageFlows, messages, signals }: Diagram): object => ({
  processes,
  messageFlows,
  messages,
  signals,
});

const routingOf = ({ properties, keys, messages, signals }: Catalogue): object => ({
  properties,
  keys,
  definitions: [messages, signals].map((list) => list.map((definition) => ({ ...definition, samples: [] }))),
});

/**
 * The edited model, made of the running one's parts where their meaning is the same: the engine tells a new version of
 * a process by identity. Moving a shape or editing a sample gives `running` itself.
 */
export function changeFrom(running: ProjectModel, edited: ProjectModel): ProjectModel {
  const diagrams = edited.diagrams.map((diagram) => {
    const earlier = running.diagrams.find(({ file }) => file === diagram.file);
    return earlier && (earlier === diagram || isSame(meaningOf(earlier), meaningOf(diagram))) ? earlier : diagram;
  });
  const isUnchanged =
    diagrams.length === running.diagrams.length &&
    diagrams.every((diagram) => running.diagrams.includes(diagram)) &&
    isSame(routingOf(running.catalogue), routingOf(edited.catalogue));
  return isUnchanged ? running : { catalogue: edited.catalogue, diagrams };
}
