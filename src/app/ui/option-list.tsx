import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components/ListBox';
import { Popover } from 'react-aria-components/Popover';
import styles from './popover.module.css';

export interface Option<Id extends string = string> {
  id: Id;
  label: string;
  /** Muted text after the label. */
  detail?: string;
  icon?: LucideIcon;
  isDisabled?: boolean;
}

export function OptionContent({ label, detail, icon: Icon }: Omit<Option, 'id'>): ReactNode {
  return (
    <>
      {Icon && <Icon aria-hidden className={styles.icon} />}
      <span className={styles.label}>{label}</span>
      {detail && <span className={styles.detail}> {detail}</span>}
    </>
  );
}

/** The popup of a `Select` or `ComboBox`. */
export function OptionList({ options }: { options: readonly Option[] }): ReactNode {
  return (
    <Popover className={styles.popover} offset={4}>
      <ListBox className={styles.list}>
        {options.map((option) => (
          <ListBoxItem
            key={option.id}
            id={option.id}
            textValue={option.label}
            isDisabled={option.isDisabled}
            className={styles.item}
          >
            <OptionContent {...option} />
          </ListBoxItem>
        ))}
      </ListBox>
    </Popover>
  );
}
