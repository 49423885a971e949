import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import styles from './problems.module.css';

interface LongListProps<Item> {
  label: string;
  items: readonly Item[];
  /** A guess; rows are measured once they are drawn. */
  rowHeight: number;
  /** The position to bring into view. */
  shown?: number;
  children: (item: Item) => ReactNode;
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const { nextElementSibling, previousElementSibling } = event.currentTarget;
  (event.key === 'ArrowDown' ? nextElementSibling : previousElementSibling)?.querySelector('button')?.focus();
}

/** Draws only the rows in view. The arrow keys go from one row's first button to the next. */
export function LongList<Item>({ label, items, rowHeight, shown = -1, children }: LongListProps<Item>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 10,
  });
  useEffect(() => {
    if (shown >= 0) virtualizer.scrollToIndex(shown);
  }, [virtualizer, shown]);

  return (
    <div ref={scroller} className={styles.scroller}>
      <ul aria-label={label} className={styles.list} style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <li
            key={index}
            ref={virtualizer.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={items.length}
            style={{ top: start }}
            onKeyDown={moveFocus}
          >
            {children(items[index]!)}
          </li>
        ))}
      </ul>
    </div>
  );
}
