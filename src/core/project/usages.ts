import { cachedBy } from '../cached-by.ts';
import { type Catalogue, definitionsOf, type MessageKind } from './catalogue.ts';
import type { CorrelationMode, Diagram } from './diagram.ts';
import { isThrowing, labelOf, messagesOf, nodesOf, type PlacedNode } from './elements.ts';
import type { ProjectModel } from './project.ts';

export type ItemKind = 'key' | 'property' | 'conversation' | MessageKind;

/** Something project-wide. The `id` of a message, signal or conversation is its name. */
export interface Item {
  kind: ItemKind;
  id: string;
}

/** `role` says what the user does with the item: "Initiates", "Sends", "Alias". */
export type Usage = { role: string } & ({ placed: PlacedNode } | { item: Item });
export type ElementUsage = Extract<Usage, { placed: PlacedNode }>;

const MODE_VERBS: Record<CorrelationMode, string> = {
  initiate: 'Initiates',
  match: 'Matches',
  join: 'Joins',
  data: 'Matches by data',
};

function* usesOfNode({ node }: PlacedNode): Generator<[ItemKind, string, string]> {
  const verb = isThrowing(node) ? 'Sends' : 'Receives';
  for (const { kind, name } of messagesOf(node)) yield [kind, name, verb];
  if (node.conversation !== undefined) yield ['conversation', node.conversation, verb];
  for (const { key, mode, aliases, bindings } of node.correlations) {
    yield ['key', key, MODE_VERBS[mode]];
    for (const { property } of aliases) yield ['property', property, 'Own alias'];
    for (const { property } of bindings) yield ['property', property, 'Binding'];
  }
}

const usagesInDiagram = cachedBy((diagram: Diagram) => {
  const index = new Map<ItemKind, Map<string, ElementUsage[]>>();
  for (const placed of nodesOf({ diagrams: [diagram] })) {
    for (const [kind, id, role] of usesOfNode(placed)) {
      const usages = index.getOrInsert(kind, new Map()).getOrInsert(id, []);
      const last = usages.at(-1);
      if (last?.placed !== placed) usages.push({ placed, role });
      else if (!last.role.includes(role)) last.role += `, ${role}`;
    }
  }
  return index;
});

/** One usage for each element that names the item. */
export function elementUsagesOf({ diagrams }: Pick<ProjectModel, 'diagrams'>, { kind, id }: Item): ElementUsage[] {
  return diagrams.flatMap((diagram) => usagesInDiagram(diagram).get(kind)?.get(id) ?? []);
}

function catalogueUsagesOf(catalogue: Catalogue, property: string): Usage[] {
  const keys = catalogue.keys.filter(({ properties }) => properties.includes(property));
  return [
    ...keys.map(({ id }): Usage => ({ item: { kind: 'key', id }, role: 'Part of the key' })),
    ...(['message', 'signal'] as const).flatMap((kind) =>
      definitionsOf(catalogue, kind)
        .filter(({ aliases }) => aliases.some((alias) => alias.property === property))
        .map(({ name }): Usage => ({ item: { kind, id: name }, role: 'Alias' })),
    ),
  ];
}

/** The elements that name the item, and for a property its keys and messages before them. */
export function usagesOf(project: ProjectModel, item: Item): Usage[] {
  const inCatalogue = item.kind === 'property' ? catalogueUsagesOf(project.catalogue, item.id) : [];
  return [...inCatalogue, ...elementUsagesOf(project, item)];
}

/** Every item of a kind. Messages, signals and conversations exist as soon as a diagram names them. */
export function itemsOf(
  { catalogue, diagrams }: ProjectModel,
  kind: ItemKind,
): { id: string; name: string; origin?: string }[] {
  if (kind === 'key') return catalogue.keys;
  if (kind === 'property') return catalogue.properties;
  const listed = kind === 'conversation' ? [] : definitionsOf(catalogue, kind);
  const origins = new Map(listed.map(({ name, origin }) => [name, origin]));
  const names =
    kind === 'conversation'
      ? [
          ...catalogue.conversations,
          ...diagrams.flatMap((diagram) => [...(usagesInDiagram(diagram).get(kind)?.keys() ?? [])]),
        ]
      : [...origins.keys(), ...diagrams.flatMap((diagram) => diagram[`${kind}s`])];
  return [...new Set(names)].map((name) => ({ id: name, name, origin: origins.get(name) }));
}

export function nameOfItem({ keys, properties }: Catalogue, { kind, id }: Item): string {
  const named = kind === 'key' ? keys : kind === 'property' ? properties : [];
  return labelOf(named.find((candidate) => candidate.id === id) ?? { id, name: '' });
}
