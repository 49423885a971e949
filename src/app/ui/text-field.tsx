import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Input } from 'react-aria-components/Input';
import { TextArea } from 'react-aria-components/TextArea';
import { TextField as AriaTextField, type TextFieldProps as AriaTextFieldProps } from 'react-aria-components/TextField';
import styles from './field.module.css';
import { FieldParts, type FieldProps, fieldRoot } from './field.tsx';

export interface TextFieldProps
  extends
    FieldProps,
    Pick<AriaTextFieldProps, 'autoFocus' | 'onBlur' | 'onFocus' | 'onKeyDown' | 'type' | 'inputMode' | 'isReadOnly'> {
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
  icon?: LucideIcon;
  mono?: boolean;
  multiline?: boolean;
}

export function TextField(props: TextFieldProps): ReactNode {
  const { value, onChange, autoFocus, onBlur, onFocus, onKeyDown, type, inputMode, isReadOnly } = props;
  const { placeholder, icon: Icon, mono, multiline } = props;
  const box = `${styles.box} ${mono ? styles.mono : ''}`;
  return (
    <AriaTextField
      {...fieldRoot(props)}
      {...{ value, onChange, autoFocus, onBlur, onFocus, onKeyDown, type, inputMode, isReadOnly }}
      autoComplete="off"
    >
      <FieldParts {...props}>
        {multiline ? (
          <TextArea className={box} placeholder={placeholder} spellCheck={!mono} />
        ) : (
          <div className={box} data-disabled={props.isDisabled || undefined}>
            {Icon && <Icon aria-hidden />}
            <Input placeholder={placeholder} spellCheck={false} />
          </div>
        )}
      </FieldParts>
    </AriaTextField>
  );
}
