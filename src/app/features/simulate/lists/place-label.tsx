import { createElement, type ReactNode } from 'react';
import type { Place } from '../../../../core/engine/views/places.ts';
import { elementIcon } from '../../../ui/element-icon.ts';
import styles from './lists.module.css';

export function PlaceLabel({ place: { label, shape } }: { place: Place }): ReactNode {
  return (
    <span className={styles.place} title={label}>
      {createElement(elementIcon(shape), { 'aria-hidden': true })}
      <span>{label}</span>
    </span>
  );
}
