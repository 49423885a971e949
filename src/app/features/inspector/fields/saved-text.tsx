import type { ReactNode } from 'react';
import { ComboBox } from '../../../ui/combo-box.tsx';
import { TextField, type TextFieldProps } from '../../../ui/text-field.tsx';
import type { Saved } from '../edit-element.ts';
import { useTyped } from './use-typed.ts';

interface SavedTextProps extends Omit<TextFieldProps, 'value' | 'onChange' | 'error' | 'description'> {
  value: string | undefined;
  onSave: (text: string) => Saved;
  /** Text that is not saved, and why. */
  refuse?: (text: string) => string | undefined;
  /** What the text means, or what is wrong with it. It is saved all the same. */
  explain?: (text: string) => { description?: string; error?: string };
  suggestions?: readonly string[];
}

export function SavedText({ value = '', onSave, refuse, explain, suggestions, ...field }: SavedTextProps): ReactNode {
  const { refusal, ...typed } = useTyped({ label: field.label, value, onSave, refuse });
  const { description, error = refusal } = explain?.(typed.value) ?? {};
  const props = { ...field, ...typed, description, error };
  if (!suggestions) return <TextField {...props} />;
  return <ComboBox {...props} options={suggestions.map((label) => ({ id: label, label }))} onPick={typed.onBlur} />;
}

interface SavedCountProps {
  label: string;
  value: number | undefined;
  placeholder: string;
  onSave: (count: number | undefined) => Saved;
}

export function SavedCount({ value, onSave, ...field }: SavedCountProps): ReactNode {
  return (
    <SavedText
      {...field}
      labelPlacement="beside"
      size="control"
      inputMode="numeric"
      value={value?.toString()}
      refuse={(text) =>
        /^([1-9]\d{0,8})?$/.test(text.trim()) ? undefined : 'Type a whole number from 1 to 999999999.'
      }
      onSave={(text) => onSave(Number(text) || undefined)}
    />
  );
}
