import { CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './verify.module.css';

/** Good or bad news, by its icon as well as its colour. */
export function Mark({ isGood, children }: { isGood: boolean; children: ReactNode }): ReactNode {
  const Icon = isGood ? CircleCheck : CircleX;
  return (
    <span className={styles.mark} data-tone={isGood ? 'success' : 'danger'}>
      <Icon aria-hidden />
      {children}
    </span>
  );
}
