import { type ReactNode, useState } from 'react';
import { TextField, type TextFieldProps } from '../../ui/text-field.tsx';

type Pairs = Record<string, string> | undefined;

function parsePairs(text: string): Pairs {
  const lines = text.split('\n').filter((line) => line.trim());
  const entries = lines
    .map((line) => line.split(/:(.*)/, 2))
    .map(([name = '', value = '']) => [name.trim(), value.trim()] as const);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

interface PairsFieldProps extends Pick<TextFieldProps, 'label' | 'placeholder'> {
  value: Pairs;
  onChange: (pairs: Pairs) => void;
}

/** One `name: value` a line. */
export function PairsField({ value = {}, onChange, ...field }: PairsFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      {...field}
      mono
      multiline
      value={
        typed ??
        Object.entries(value)
          .map(([name, entry]) => `${name}: ${entry}`)
          .join('\n')
      }
      onBlur={() => setTyped(undefined)}
      onChange={(text) => {
        setTyped(text);
        onChange(parsePairs(text));
      }}
    />
  );
}
