import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
} from 'react';
import type { Severity } from '../../../core/project/problem.ts';
import { ContextMenu } from '../../ui/menu.tsx';
import { menuOf, runAction } from './actions.ts';
import type { Entry } from './entries.ts';
import { type Row, rowAfterKey, rowStartingWith } from './rows.ts';
import { selectEntry, useStructure } from './store.ts';
import styles from './structure.module.css';
import { TreeRow } from './tree-row.tsx';

const ROW_HEIGHT = 27;
const GROUP_GAP = 6;
const TYPING_PAUSE = 700;
const KEY_NAMES = new Map([
  [' ', 'Space'],
  ['Backspace', 'Delete'],
]);

interface TreeProps {
  rows: Row[];
  /** By entry id. */
  severities: ReadonlyMap<string, Severity>;
  onOpen: (id: string, isOpen: boolean) => void;
}

const select = ({ entry: { id, subject } }: Row): void =>
  selectEntry(id, subject.is === 'item' ? subject.item : undefined);

/** Only the rows in view are drawn. The tree itself keeps the focus, so none is lost when a row scrolls away. */
export function Tree({ rows, severities, onOpen }: TreeProps): ReactNode {
  const treeId = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const typing = useRef({ text: '', at: 0 });
  const [menu, setMenu] = useState<{ x: number; y: number; entry: Entry }>();
  const current = useStructure((structure) => structure.current);
  const selected = rows.findIndex(({ entry }) => entry.id === current?.id);
  // When the selected row goes, the keyboard carries on from where it was.
  const [lastSelected, setLastSelected] = useState(0);
  if (selected >= 0 && selected !== lastSelected) setLastSelected(selected);
  const cursor = Math.min(lastSelected, rows.length - 1);

  const gapAbove = (index: number): number => (rows[index]!.level === 1 ? GROUP_GAP : 0);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => rows[index]!.entry.id,
    estimateSize: (index) => ROW_HEIGHT + gapAbove(index),
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), cursor])].toSorted((a, b) => a - b),
    overscan: 12,
    paddingEnd: GROUP_GAP,
  });
  const scrollToSelected = useEffectEvent(() => selected >= 0 && virtualizer.scrollToIndex(selected));
  const isSelectedShown = selected >= 0;
  useEffect(() => void scrollToSelected(), [current, isSelectedShown]);

  const toggle = ({ entry, isOpen }: Row): void => onOpen(entry.id, !isOpen);

  function activate(row: Row): void {
    select(row);
    if (!runAction(row.entry, 'Space') && row.isOpen !== undefined) toggle(row);
  }

  function openMenu(event: MouseEvent | KeyboardEvent, index: number): void {
    event.preventDefault();
    event.stopPropagation();
    const { left, bottom } = document.getElementById(`${treeId}-${index}`)!.getBoundingClientRect();
    const at =
      'button' in event && event.button === 2 ? { x: event.clientX, y: event.clientY } : { x: left + 40, y: bottom };
    select(rows[index]!);
    setMenu({ ...at, entry: rows[index]!.entry });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const row = rows[cursor]!;
    const typed = event.timeStamp - typing.current.at < TYPING_PAUSE ? typing.current.text : '';
    const key = typed && event.key === ' ' ? ' ' : (KEY_NAMES.get(event.key) ?? event.key);
    const next = rowAfterKey(rows, cursor, key);
    typing.current = { text: key.length === 1 ? typed + key : '', at: event.timeStamp };

    if (key === 'F10' && event.shiftKey) openMenu(event, cursor);
    else if (key === (row.isOpen ? 'ArrowLeft' : 'ArrowRight') && row.isOpen !== undefined) toggle(row);
    else if (next) select(next);
    else if (key.length === 1) select(rowStartingWith(rows, cursor, typed + key) ?? row);
    else if (key === 'Escape') selectEntry(undefined);
    else if (!runAction(row.entry, key)) {
      if (key !== 'Enter' && key !== 'Space') return;
      activate(row);
    }
    event.preventDefault();
  }

  return (
    <>
      <div
        ref={scroller}
        role="tree"
        aria-label="Structure"
        aria-activedescendant={`${treeId}-${cursor}`}
        tabIndex={0}
        className={styles.tree}
        onKeyDown={onKeyDown}
        onContextMenu={(event) => openMenu(event, cursor)}
      >
        <div className={styles.rows} style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, key, start }) => {
            const row = rows[index]!;
            return (
              <TreeRow
                key={key}
                id={`${treeId}-${index}`}
                row={row}
                top={start + gapAbove(index)}
                severity={severities.get(row.entry.id)}
                aria-selected={index === selected}
                data-cursor={index === cursor || undefined}
                onToggle={() => toggle(row)}
                onClick={() => activate(row)}
                onDoubleClick={() => runAction(row.entry, 'Enter')}
                onContextMenu={(event) => openMenu(event, index)}
              />
            );
          })}
        </div>
      </div>
      {menu && (
        <ContextMenu label={menu.entry.label} at={menu} items={menuOf(menu.entry)} onClose={() => setMenu(undefined)} />
      )}
    </>
  );
}
