import type { ReactNode } from 'react';
import type { NearMiss } from '../../../../core/engine/explain/explanation.ts';
import { Tag } from '../../../ui/pill.tsx';
import { Said } from './said.tsx';
import styles from './why.module.css';

export const NEAR_MISS_NAMES: Record<NearMiss['kind'], string> = {
  'letter-case': 'Letter case',
  spaces: 'Spaces',
  'unicode-form': 'Unicode form',
  'leading-zeros': 'Leading zeros',
  'one-property': 'One property',
  'misspelt-path': 'Misspelt path',
  'other-field': 'Other field',
  'earlier-model': 'Edited model',
  'misspelt-name': 'Misspelt name',
  'too-early': 'Timing',
  'too-late': 'Timing',
  taken: 'Taken',
  'addressed-elsewhere': 'Address',
  withheld: 'Not routed',
  unreadable: 'Missing key',
};

export function NearMisses({ nearMisses }: { nearMisses: readonly NearMiss[] }): ReactNode {
  if (!nearMisses.length) return null;
  return (
    <ul aria-label="Near misses" className={styles.facts}>
      {nearMisses.map(({ kind, sentence }, at) => (
        <li key={at}>
          <Tag tone="warning">{NEAR_MISS_NAMES[kind]}</Tag>{' '}
          <p>
            <Said sentence={sentence} />
          </p>
        </li>
      ))}
    </ul>
  );
}
