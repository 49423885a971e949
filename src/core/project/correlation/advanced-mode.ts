import type { Correlation } from '../diagram.ts';
import { nodesOfProcess, roleOf, setsKey, type PlacedNode } from '../elements.ts';
import { type Draft, propertiesOfKey, startsProcess } from './draft.ts';

/** The other elements of the process that give the key its value. */
export function initiatorsOf({ file, process, node }: PlacedNode, key: string): PlacedNode[] {
  return [...nodesOfProcess(file, process)].filter(
    (other) => other.node !== node && other.node.correlations.some((use) => use.key === key && setsKey(use)),
  );
}

/** A service task may use a key twice: for its request and for its reply. */
export function canAddKey({ placed, correlations }: Draft, key: string): boolean {
  const uses = correlations.filter((use) => use.key === key);
  return uses.length === 0 || (roleOf(placed.node) === 'service' && uses.length === 1 && uses[0]!.on !== 'both');
}

export function addKey(draft: Draft, key: string): Draft {
  const { placed, correlations, pending } = draft;
  const properties = propertiesOfKey(draft.catalogue, key);
  const twin = correlations.find((use) => use.key === key);
  const on = twin && twin.on !== 'output' ? 'output' : undefined;
  const isFirstSender = roleOf(placed.node) !== 'receiver' && !twin && initiatorsOf(placed, key).length === 0;
  const isFirstRow = correlations.length === 0;
  const initiates = startsProcess(placed) || isFirstSender || (isFirstRow && pending.mode === 'initiate');

  // A property is read in one way, so the new key starts with what was typed for the others.
  const typed = correlations.filter((use) => (use.on ?? 'input') === (on ?? 'input')).flatMap((use) => use.aliases);
  if (pending.alias && properties[0]) typed.push({ property: properties[0], expression: pending.alias });
  const aliases = properties.flatMap((id) => typed.find(({ property }) => property === id) ?? []);

  const added: Correlation = { key, mode: initiates ? 'initiate' : 'match', on, aliases, bindings: [] };
  return { ...draft, correlations: [...correlations, added], pending: { mode: pending.mode } };
}

export function changeKey(draft: Draft, index: number, changes: Partial<Correlation>): Draft {
  return { ...draft, correlations: draft.correlations.with(index, { ...draft.correlations[index]!, ...changes }) };
}

export function removeKey(draft: Draft, index: number): Draft {
  return { ...draft, correlations: draft.correlations.toSpliced(index, 1) };
}
