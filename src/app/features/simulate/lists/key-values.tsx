import type { ReactNode } from 'react';
import { KeyChip } from '../../../ui/key-chip.tsx';
import { keyLook } from '../../../ui/key-color.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import styles from './lists.module.css';

interface KeyValuesProps {
  keys: readonly { key: string; text: string | undefined }[];
  compact?: boolean;
}

export function KeyValues({ keys, compact }: KeyValuesProps): ReactNode {
  const catalogue = useWorkspace(({ project }) => project.catalogue);
  return keys.map(({ key, text }, at) => (
    <span key={at} className={styles.keyValue} title={text}>
      <KeyChip {...keyLook(catalogue, key)} compact={compact} />{' '}
      {text === undefined ? <span className={styles.muted}>Not set yet</span> : <code>{text}</code>}{' '}
    </span>
  ));
}
