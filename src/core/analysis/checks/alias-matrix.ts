import { definitionsOf, type MessageKind } from '../../project/catalogue.ts';
import type { ProjectModel } from '../../project/project.ts';
import { itemsOf } from '../../project/usages.ts';
import { isComplete, keyReadingsOf } from './needed-aliases.ts';

/** `own`: the message has no alias, and every element that needs one has its own. */
export type AliasCell = { state: 'defined'; text: string } | { state: 'missing' | 'own' };

export interface AliasMatrixRow {
  kind: MessageKind;
  name: string;
  /** By property id. A property without a cell is neither defined nor needed. */
  cells: Map<string, AliasCell>;
}

/** Which aliases each message and signal has, and which it lacks although an element needs them. */
export function aliasMatrixOf(project: ProjectModel): AliasMatrixRow[] {
  const { catalogue, diagrams } = project;
  const cells = new Map<string, Map<string, AliasCell>>();
  const cellsOf = (kind: MessageKind, name: string) => cells.getOrInsert(`${kind} ${name}`, new Map());
  const kinds = ['message', 'signal'] as const;

  for (const kind of kinds) {
    for (const { name, aliases } of definitionsOf(catalogue, kind)) {
      for (const { property, expression } of aliases)
        cellsOf(kind, name).set(property, { state: 'defined', text: expression.text });
    }
  }
  for (const diagram of diagrams) {
    for (const { message, aliases, alternatives } of keyReadingsOf(diagram, catalogue)) {
      if (!message) continue;
      const row = cellsOf(message.kind, message.name);
      for (const { property, expression } of aliases) {
        if (expression) row.getOrInsert(property.id, { state: 'own' });
        else if (!alternatives.some(isComplete)) row.set(property.id, { state: 'missing' });
      }
    }
  }
  return kinds.flatMap((kind) =>
    itemsOf(project, kind).map(({ name }) => ({ kind, name, cells: cellsOf(kind, name) })),
  );
}
