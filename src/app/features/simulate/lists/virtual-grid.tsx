import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { Page, Range } from '../../../../core/engine/views/listing.ts';
import { type Band, ScrollGeometry } from './scroll-geometry.ts';
import styles from './virtual-grid.module.css';

/** Rows are asked for in blocks, so that most scrolling asks for nothing. */
const BLOCK = 30;
const HEADER_HEIGHT = 28;

export const FIRST_RANGE: Range = { from: 0, count: 2 * BLOCK };

interface VirtualGridProps<Row> {
  label: string;
  bands: readonly Band[];
  page: Page<Row>;
  onRange: (range: Range) => void;
  /** With the track of each in a CSS grid. */
  columns?: readonly { title: string; width: string }[];
  isSelected: (row: Row) => boolean;
  onSelect: (row: Row) => void;
  /** The row is brought into view whenever `key` changes, as for a selection that was made elsewhere. */
  revealed?: { key: string; index: number };
  /** Elements with the role `gridcell`. */
  children: (row: Row) => ReactNode;
}

/** A list of any length that draws only the rows in view. The arrow keys move in it, and Enter selects. */
export function VirtualGrid<Row>(props: VirtualGridProps<Row>): ReactNode {
  const { label, bands, page, onRange, columns, isSelected, onSelect, revealed, children } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const [viewport, setViewport] = useState(0);
  const [cursor, setCursor] = useState(0);
  const headerHeight = columns ? HEADER_HEIGHT : 0;

  useLayoutEffect(() => {
    const element = scroller.current!;
    const observer = new ResizeObserver(() => setViewport(element.clientHeight - headerHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, [headerHeight]);

  const geometry = new ScrollGeometry(bands, viewport);
  const top = scrollTop * geometry.gearing;
  const [first, last] = [geometry.indexAt(top), geometry.indexAt(top + viewport)];
  const from = Math.max(0, Math.round(first / BLOCK) - 1) * BLOCK;
  const count = (Math.round(last / BLOCK) + 2) * BLOCK - from;
  useEffect(() => onRange({ from, count }), [onRange, from, count]);

  /** Gives the index of the nearest row that there is. */
  function scrollTo(wanted: number): number {
    const index = Math.max(0, Math.min(geometry.count - 1, wanted));
    const [above, below] = [geometry.offsetOf(index), geometry.offsetOf(index + 1) - viewport];
    if (above < top) scroller.current!.scrollTop = Math.floor(above / geometry.gearing);
    else if (below > top) scroller.current!.scrollTop = Math.ceil(below / geometry.gearing);
    return index;
  }

  const reveal = useEffectEvent(() => revealed && scrollTo(revealed.index));
  const revealedKey = viewport > 0 ? revealed?.key : undefined;
  useEffect(() => {
    if (revealedKey !== undefined) reveal();
  }, [revealedKey]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    const screen = Math.max(1, last - first);
    const distances = { ArrowDown: 1, ArrowUp: -1, PageDown: screen, PageUp: -screen, End: Infinity, Home: -Infinity };
    const row = page.rows[cursor - page.from];
    if (event.key in distances) setCursor(scrollTo(cursor + distances[event.key as keyof typeof distances]));
    else if ((event.key === 'Enter' || event.key === ' ') && row) onSelect(row);
    else return;
    event.preventDefault();
  }

  const gridTemplateColumns = columns?.map(({ width }) => width).join(' ');
  const firstRowIndex = columns ? 2 : 1;
  const shown = page.rows
    .map((row, at) => ({ row, index: page.from + at }))
    .filter(({ index }) => index >= first - 2 && index <= last + 2);

  return (
    <div
      ref={scroller}
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-rowcount={geometry.count + firstRowIndex - 1}
      aria-activedescendant={shown.some(({ index }) => index === cursor) ? id + cursor : undefined}
      className={styles.grid}
      data-table={columns && ''}
      onScroll={({ currentTarget }) => setScrollTop(currentTarget.scrollTop)}
      onKeyDown={onKeyDown}
    >
      {columns && (
        <div
          role="row"
          aria-rowindex={1}
          className={styles.header}
          style={{ gridTemplateColumns, height: headerHeight }}
        >
          {columns.map(({ title }) => (
            <div key={title} role="columnheader">
              {title}
            </div>
          ))}
        </div>
      )}
      <div role="rowgroup" className={styles.body} style={{ height: geometry.height }}>
        {shown.map(({ row, index }) => (
          <div
            key={index}
            id={id + index}
            role="row"
            aria-rowindex={index + firstRowIndex}
            aria-selected={isSelected(row)}
            className={styles.row}
            data-cursor={index === cursor || undefined}
            style={{
              gridTemplateColumns,
              top: scrollTop + geometry.offsetOf(index) - top,
              height: geometry.offsetOf(index + 1) - geometry.offsetOf(index),
            }}
            onClick={() => {
              setCursor(index);
              onSelect(row);
            }}
          >
            {children(row)}
          </div>
        ))}
      </div>
    </div>
  );
}
