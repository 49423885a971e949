import type { ReactNode } from 'react';
import type { PropertyType } from '../../core/values/property-type.ts';
import styles from './code-value.module.css';

interface CodeValueProps {
  text: string;
  /** With it, `text` is a property's value and a string gets quotes. Without it, `text` is JSON. */
  type?: PropertyType;
}

export function CodeValue({ text, type }: CodeValueProps): ReactNode {
  const shown = type === 'string' ? JSON.stringify(text) : text;
  const kind = shown.startsWith('"') ? 'string' : /^[[{]/.test(shown) ? 'structure' : 'literal';
  return (
    <code className={styles.value} data-kind={kind}>
      {shown}
    </code>
  );
}
