import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs as AriaTabs } from 'react-aria-components/Tabs';
import { formatCount } from '../../core/wording.ts';
import styles from './tabs.module.css';

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly { id: Id; label: string; count?: number }[];
  value: Id;
  onChange: (value: Id) => void;
  /** Shown at the end of the row of tabs. */
  actions?: ReactNode;
  className?: string;
  /** The content of the chosen tab. It fills the height and scrolls. */
  children: ReactNode;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  value,
  onChange,
  actions,
  className = '',
  children,
}: TabsProps<Id>): ReactNode {
  return (
    <AriaTabs
      className={`${styles.tabs} ${className}`}
      selectedKey={value}
      onSelectionChange={(id) => onChange(id as Id)}
    >
      <div className={styles.bar}>
        <TabList aria-label={label} className={styles.list}>
          {tabs.map(({ id, label: text, count }) => (
            <Tab key={id} id={id} className={styles.tab}>
              {text}
              {count !== undefined && <span className={styles.count}> {formatCount(count)}</span>}
            </Tab>
          ))}
        </TabList>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      <TabPanel key={value} id={value} className={styles.panel}>
        {children}
      </TabPanel>
    </AriaTabs>
  );
}
