import { FlaskConical, type LucideIcon, Workflow } from 'lucide-react';
import { cachedBy } from '../../../core/cached-by.ts';
import type { Container, Diagram } from '../../../core/project/diagram.ts';
import { labelOf, nodesOfProcess } from '../../../core/project/elements.ts';
import { stemOf } from '../../../core/project/paths.ts';
import { isScenarioFile, type Project } from '../../../core/project/project.ts';
import { elementUsagesOf, type Item, type ItemKind, itemsOf } from '../../../core/project/usages.ts';
import { counted } from '../../../core/wording.ts';
import { elementIcon, elementTypeLabel } from '../../ui/element-icon.ts';
import type { FileType } from '../projects/dialogs.tsx';
import { ITEM_KINDS } from './item-kinds.ts';

export type Creatable = ItemKind | FileType;

type Subject =
  | { is: 'group'; creates: Creatable[] }
  | { is: 'element'; file: string; element: string }
  | { is: 'item'; item: Item }
  | { is: 'scenario'; file: string };

/** A line of the tree, with all that is under it. */
export interface Entry {
  id: string;
  label: string;
  subject: Subject;
  icon?: LucideIcon;
  hint?: string;
  /** A property's type. */
  detail?: string;
  /** The imported file that defined it. */
  origin?: string;
  /** A scenario's verdict on the present model, once there is one. */
  passes?: boolean;
  /** Asked only of the lines on screen. */
  count?: () => string;
  children?: Entry[];
  isOpenAtFirst?: boolean;
}

export interface ScenarioState {
  file: string;
  name: string;
  passes?: boolean;
}

const MOST_ELEMENTS_OPEN_AT_FIRST = 15;

export const elementEntryId = (file: string, element: string): string => JSON.stringify([file, element]);
export const itemEntryId = ({ kind, id }: Item): string => `${kind} ${id}`;

function elementEntries(file: string, { nodes }: Container): Entry[] {
  return nodes.map((node) => ({
    id: elementEntryId(file, node.id),
    label: labelOf(node),
    subject: { is: 'element', file, element: node.id },
    icon: elementIcon(node),
    hint: elementTypeLabel(node),
    children: node.content && elementEntries(file, node.content),
  }));
}

const processEntries = cachedBy(({ file, processes }: Diagram): Entry[] =>
  processes.map((process) => ({
    id: elementEntryId(file, process.id),
    label: labelOf(process),
    subject: { is: 'element', file, element: process.id },
    icon: Workflow,
    hint: `Process in ${file}`,
    count: () => counted(nodesOfProcess(file, process).toArray().length, 'element'),
    children: elementEntries(file, process),
  })),
);

function itemEntries(project: Project, kind: ItemKind): Entry[] {
  const { keys, properties } = project.catalogue;
  return itemsOf(project, kind).map(({ id, name, origin }, index) => ({
    id: itemEntryId({ kind, id }),
    label: labelOf({ id, name }),
    subject: { is: 'item', item: { kind, id } },
    icon: ITEM_KINDS[kind].icon,
    detail: kind === 'property' ? properties[index]!.type : undefined,
    origin,
    count: () =>
      kind === 'property'
        ? counted(keys.filter((key) => key.properties.includes(id)).length, 'key')
        : counted(elementUsagesOf(project, { kind, id }).length, 'use'),
  }));
}

function group(label: string, creates: Creatable[], children: Entry[]): Entry {
  const count = creates.length === 1 ? () => String(children.length) : undefined;
  return { id: label, label, subject: { is: 'group', creates }, count, children, isOpenAtFirst: true };
}

function scenarioGroup({ files }: Project, states: ScenarioState[]): Entry {
  const known = new Map(states.map((state) => [state.file, state]));
  const entries = Object.keys(files)
    .filter(isScenarioFile)
    .toSorted()
    .map((file): Entry => ({
      id: `scenario ${file}`,
      label: known.get(file)?.name ?? stemOf(file),
      subject: { is: 'scenario', file },
      icon: FlaskConical,
      hint: file,
      passes: known.get(file)?.passes,
    }));
  const all = group('Scenarios', ['scenario'], entries);
  if (entries.length === 0 || entries.some(({ passes }) => passes === undefined)) return all;
  return { ...all, count: () => `${entries.filter(({ passes }) => passes).length} of ${entries.length} pass` };
}

export function entriesOf(project: Project, scenarios: ScenarioState[] = []): Entry[] {
  const items = (label: string, kind: ItemKind): Entry => group(label, [kind], itemEntries(project, kind));
  const processes = project.diagrams
    .flatMap(processEntries)
    .map((entry, index) =>
      index === 0 && entry.children!.length <= MOST_ELEMENTS_OPEN_AT_FIRST ? { ...entry, isOpenAtFirst: true } : entry,
    );
  return [
    group('Processes', ['diagram'], processes),
    items('Messages', 'message'),
    group(
      'Correlations',
      ['key', 'property'],
      [items('Correlation Keys', 'key'), items('Correlation Properties', 'property')],
    ),
    items('Signals', 'signal'),
    items('Conversations', 'conversation'),
    scenarioGroup(project, scenarios),
  ];
}
