import { ListFilter, Plus, Search } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useDeferredValue, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Severity } from '../../../core/project/problem.ts';
import { isScenarioFile } from '../../../core/project/project.ts';
import { type Command, useCommands } from '../../shell/commands.ts';
import { IconButton } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { MenuButton } from '../../ui/menu.tsx';
import { PanelHeader } from '../../ui/panel-header.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { requestPanel } from '../../workspace/navigation.ts';
import { useWorkspace } from '../../workspace/store.ts';
import type { ListedProblem } from '../../worker/checks-worker.ts';
import { useProblems } from '../problems/use-problems.ts';
import { CREATABLES, creating } from './actions.ts';
import { elementEntryId, entriesOf, type Entry, itemEntryId, type ScenarioState } from './entries.ts';
import { ITEM_KINDS } from './item-kinds.ts';
import { ancestorsOf, matching, rowsOf } from './rows.ts';
import { followCanvas, setOpen, useStructure } from './store.ts';
import styles from './structure.module.css';
import { Tree } from './tree.tsx';

const ItemDialog = lazy(async () => ({ default: (await import('./item-dialog.tsx')).ItemDialog }));
const ScenarioWatch = lazy(async () => ({ default: (await import('./scenario-watch.ts')).ScenarioWatch }));

function focusTree(): void {
  requestPanel('left', 'show');
  document.querySelector<HTMLElement>(`.${styles.tree}`)?.focus();
}

const COMMANDS: Command[] = [
  { id: 'structure', title: 'Go to Structure', section: 'View', shortcut: 'Alt+S', run: focusTree },
  ...CREATABLES.filter((kind) => kind in ITEM_KINDS).map((kind) => {
    const { label, onAction } = creating(kind);
    return { id: `new-${kind}`, title: label, section: 'Structure', run: onAction };
  }),
];

/** The worst error or warning of each entry. Problems come worst first. */
function severitiesOf(problems: ListedProblem[]): Map<string, Severity> {
  const severities = new Map<string, Severity>();
  for (const { file, element, process, item, severity } of problems) {
    if (severity === 'info') break;
    for (const id of [element, process])
      if (id !== undefined) severities.getOrInsert(elementEntryId(file, id), severity);
    if (item) severities.getOrInsert(itemEntryId(item), severity);
  }
  return severities;
}

function FilteredTree({ entries, severities }: { entries: Entry[]; severities: Map<string, Severity> }): ReactNode {
  const [opened, setOpened] = useState<ReadonlyMap<string, boolean>>(new Map());
  const rows = useMemo(() => rowsOf(entries, opened).toArray(), [entries, opened]);
  if (rows.length === 0) return <EmptyState title="Nothing has this name" />;
  return (
    <Tree rows={rows} severities={severities} onOpen={(id, isOpen) => setOpened(new Map(opened).set(id, isOpen))} />
  );
}

export function Structure(): ReactNode {
  // The canvas paints an edit first.
  const project = useDeferredValue(useWorkspace((workspace) => workspace.project));
  const readOnly = useWorkspace((workspace) => workspace.readOnly);
  const { current, opened, dialog } = useStructure();
  const { problems } = useProblems();
  const [filter, setFilter] = useState<string>();
  const wanted = useDeferredValue(filter?.trim());
  const [scenarios, setScenarios] = useState<ScenarioState[]>([]);
  const entries = useMemo(() => entriesOf(project, scenarios), [project, scenarios]);
  const rows = useMemo(() => rowsOf(entries, opened).toArray(), [entries, opened]);
  const found = useMemo(() => (wanted ? matching(entries, wanted) : undefined), [entries, wanted]);
  const severities = useMemo(() => severitiesOf(problems ?? []), [problems]);

  useCommands(COMMANDS);
  useEffect(followCanvas, []);
  const openAbove = useEffectEvent((id: string) =>
    setOpen(ancestorsOf(entriesOf(useWorkspace.getState().project), id) ?? [], true),
  );
  useEffect(() => current && openAbove(current.id), [current]);

  return (
    <>
      <PanelHeader title="Structure">
        <IconButton
          icon={ListFilter}
          label="Filter"
          aria-expanded={filter !== undefined}
          onPress={() => setFilter(filter === undefined ? '' : undefined)}
        />
        <MenuButton items={CREATABLES.map(creating)} placement="bottom end">
          <IconButton icon={Plus} label="Add to the project" isDisabled={readOnly} />
        </MenuButton>
      </PanelHeader>
      {filter !== undefined && (
        <div className={styles.filter}>
          <TextField
            autoFocus
            label="Filter by name"
            labelPlacement="hidden"
            placeholder="Filter by name"
            icon={Search}
            value={filter}
            onChange={setFilter}
            onKeyDown={(event) => {
              if (event.key === 'Escape') setFilter(undefined);
              if (event.key === 'Escape' || event.key === 'ArrowDown') requestAnimationFrame(focusTree);
              else event.continuePropagation();
            }}
          />
        </div>
      )}
      {found ? (
        <FilteredTree entries={found} severities={severities} />
      ) : (
        <Tree rows={rows} severities={severities} onOpen={(id, isOpen) => setOpen([id], isOpen)} />
      )}
      <Suspense>
        {Object.keys(project.files).some(isScenarioFile) && <ScenarioWatch onChange={setScenarios} />}
      </Suspense>
      <Suspense>{dialog && <ItemDialog dialog={dialog} />}</Suspense>
    </>
  );
}
