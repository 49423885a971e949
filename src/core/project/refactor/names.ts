import { InputError } from '../../input-error.ts';
import type { ProjectModel } from '../project.ts';
import { type ItemKind, itemsOf } from '../usages.ts';

/** Why an item cannot have this name. `current` is the id of the item that is being renamed. */
export function findNameFault(
  project: ProjectModel,
  kind: ItemKind,
  typed: string,
  current?: string,
): string | undefined {
  const name = typed.trim();
  if (!name) return `A ${kind} needs a name.`;
  if (/\p{Cc}/u.test(name)) return 'A name cannot hold line breaks or other control characters.';
  const others = itemsOf(project, kind).filter(({ id }) => id !== current);
  if (others.some((other) => other.name === name)) return `There is already a ${kind} named "${name}".`;
  const sameId = others.find(({ id }) => id === name);
  return sameId && `The ${kind} "${sameId.name}" already has the id "${name}".`;
}

/** The name without the space around it. Throws an `InputError` that says why it is refused. */
export function acceptName(project: ProjectModel, kind: ItemKind, typed: string, current?: string): string {
  const fault = findNameFault(project, kind, typed, current);
  if (fault) throw new InputError(fault);
  return typed.trim();
}
