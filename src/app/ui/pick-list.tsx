import { type ReactNode, useId } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components/ListBox';
import fieldStyles from './field.module.css';
import { type Option, OptionContent } from './option-list.tsx';
import styles from './pick-list.module.css';

interface PickListProps {
  label: string;
  action?: ReactNode;
  options: readonly Option[];
  /** What to do when there are no options. */
  empty: string;
  marked: string[];
  onMark: (ids: string[]) => void;
  /** A double click or Enter. */
  onActivate: (id: string) => void;
}

/** An open list in which several options can be marked. */
export function PickList({ label, action, options, empty, marked, onMark, onActivate }: PickListProps): ReactNode {
  const labelId = useId();
  return (
    <div>
      <div className={styles.header}>
        <span id={labelId} className={fieldStyles.label}>
          {label}
        </span>
        {action}
      </div>
      <ListBox
        aria-labelledby={labelId}
        className={styles.list}
        selectionMode="multiple"
        selectionBehavior="replace"
        escapeKeyBehavior="none"
        selectedKeys={marked}
        onSelectionChange={(keys) => onMark(options.map(({ id }) => id).filter((id) => keys === 'all' || keys.has(id)))}
        onAction={(id) => onActivate(String(id))}
        renderEmptyState={() => <p className={styles.empty}>{empty}</p>}
      >
        {options.map((option) => (
          <ListBoxItem key={option.id} id={option.id} textValue={option.label} className={styles.option}>
            <OptionContent {...option} />
          </ListBoxItem>
        ))}
      </ListBox>
    </div>
  );
}
