import { ChevronDown, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ComboBox as AriaComboBox, type ComboBoxProps as AriaComboBoxProps } from 'react-aria-components/ComboBox';
import { Group } from 'react-aria-components/Group';
import { Input } from 'react-aria-components/Input';
import { Button } from './button.tsx';
import styles from './field.module.css';
import { FieldParts, type FieldProps, fieldRoot } from './field.tsx';
import { type Option, OptionList } from './option-list.tsx';

export interface ComboBoxProps
  extends FieldProps, Pick<AriaComboBoxProps<Option>, 'autoFocus' | 'onBlur' | 'onKeyDown'> {
  /** Choosing one makes its label the text. */
  options: readonly Option[];
  value: string;
  onChange: (text: string) => void;
  onPick?: (option: Option) => void;
  placeholder?: string;
  icon?: LucideIcon;
  mono?: boolean;
}

/** Free text with suggestions. */
export function ComboBox(props: ComboBoxProps): ReactNode {
  const { options, value, onChange, onPick, placeholder, icon: Icon, mono, autoFocus, onBlur, onKeyDown } = props;
  return (
    <AriaComboBox
      {...fieldRoot(props)}
      {...{ autoFocus, onBlur, onKeyDown }}
      allowsCustomValue
      inputValue={value}
      onInputChange={onChange}
      value={null}
      onChange={(id) => {
        const option = options.find((candidate) => candidate.id === id);
        if (!option) return;
        onChange(option.label);
        onPick?.(option);
      }}
    >
      <FieldParts {...props}>
        <Group className={`${styles.box} ${mono ? styles.mono : ''}`}>
          {Icon && <Icon aria-hidden />}
          <Input placeholder={placeholder} />
          {options.length > 0 && <Button variant="ghost" icon={ChevronDown} className={styles.opener} />}
        </Group>
      </FieldParts>
      <OptionList options={options} />
    </AriaComboBox>
  );
}
