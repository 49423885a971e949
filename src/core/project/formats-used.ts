import type { PayloadFormat } from '../values/payload.ts';
import { nodesOf } from './elements.ts';
import type { ProjectModel } from './project.ts';

export function formatsUsedBy(project: ProjectModel): PayloadFormat[] {
  const definitions = [...project.catalogue.messages, ...project.catalogue.signals];
  const formats = new Set(definitions.map(({ format }) => format));
  const own = nodesOf(project).flatMap(({ node }) => [
    ...node.assignments,
    ...node.correlations.flatMap(({ aliases, bindings }) => [...aliases, ...bindings]),
  ]);
  const uses = [...definitions.flatMap(({ aliases }) => aliases), ...own];
  if (uses.some(({ expression }) => expression.language === 'xpath')) formats.add('xml');
  return [...formats];
}
