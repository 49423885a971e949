import type { ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components/ToggleButton';
import { ToggleButtonGroup } from 'react-aria-components/ToggleButtonGroup';
import type { Option } from './option-list.tsx';
import styles from './segmented-control.module.css';

interface SegmentedControlProps<Id extends string> {
  label: string;
  options: readonly Option<Id>[];
  value: Id;
  onChange: (value: Id) => void;
  /** `control` is the small one, which shows the chosen option's icon only. */
  size?: 'control' | 'field';
}

export function SegmentedControl<Id extends string>({
  label,
  options,
  value,
  onChange,
  size = 'control',
}: SegmentedControlProps<Id>): ReactNode {
  return (
    <ToggleButtonGroup
      aria-label={label}
      className={styles.group}
      data-size={size}
      disallowEmptySelection
      selectedKeys={[value]}
      onSelectionChange={([id]) => onChange(id as Id)}
    >
      {options.map(({ id, label: text, icon: Icon, isDisabled }) => (
        <ToggleButton key={id} id={id} isDisabled={isDisabled} className={styles.segment}>
          {Icon && (size === 'field' || id === value) && <Icon aria-hidden />}
          {text}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
