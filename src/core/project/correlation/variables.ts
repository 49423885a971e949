import { type Catalogue, definitionOf } from '../catalogue.ts';
import { messagesOf, nodesOfProcess, type PlacedNode, roleOf } from '../elements.ts';
import { InputError } from '../../input-error.ts';
import { parseJson } from '../../values/json.ts';
import { isContext } from '../../values/value.ts';

function topLevelFields(sample: string): string[] {
  try {
    const payload = parseJson(sample);
    return isContext(payload) ? Object.keys(payload) : [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** The variables that a process declares, assigns, or takes from the JSON messages that it receives. */
export function variablesOf(catalogue: Catalogue, { file, process }: PlacedNode): string[] {
  const names = nodesOfProcess(file, process).flatMap(({ node }) => {
    const merged = roleOf(node) === 'receiver' && node.assignments.length === 0 ? messagesOf(node) : [];
    return [
      ...(node.content?.variables ?? []),
      ...node.assignments.map(({ variable }) => variable),
      ...(node.loop?.kind === 'multiInstance' && node.loop.forEach ? [node.loop.forEach.as] : []),
      ...merged
        .map(({ kind, name }) => definitionOf(catalogue, kind, name))
        .flatMap(({ format, samples }) => (format === 'json' ? samples.flatMap(topLevelFields) : [])),
    ];
  });
  return [...new Set([...process.variables, ...names])];
}
