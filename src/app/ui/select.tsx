import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Select as AriaSelect, SelectValue } from 'react-aria-components/Select';
import styles from './field.module.css';
import { FieldParts, type FieldProps, fieldRoot } from './field.tsx';
import { type Option, OptionContent, OptionList } from './option-list.tsx';

export interface SelectProps<Id extends string> extends FieldProps {
  options: readonly Option<Id>[];
  value: Id | undefined;
  onChange: (value: Id) => void;
  placeholder?: string;
  autoFocus?: boolean;
}

export function Select<Id extends string>(props: SelectProps<Id>): ReactNode {
  const { label, options, value, onChange, placeholder = 'Choose…', autoFocus } = props;
  const chosen = options.find(({ id }) => id === value);
  return (
    <AriaSelect
      {...fieldRoot(props)}
      value={value ?? null}
      onChange={(id) => id !== null && onChange(id as Id)}
      autoFocus={autoFocus}
    >
      <FieldParts {...props}>
        <Button
          className={styles.box}
          // As a combobox, its name is the label alone and its content is the value.
          render={(domProps) => <button {...domProps} role="combobox" aria-label={label} aria-labelledby={undefined} />}
        >
          <SelectValue className={styles.value}>{chosen ? <OptionContent {...chosen} /> : placeholder}</SelectValue>
          <ChevronDown aria-hidden />
        </Button>
      </FieldParts>
      <OptionList options={options} />
    </AriaSelect>
  );
}
