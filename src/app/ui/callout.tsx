import { CircleCheck, CircleX, Info, Lightbulb, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './callout.module.css';
import type { Tone } from './tone.ts';

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Lightbulb,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleX,
};

interface CalloutProps {
  tone?: Tone;
  icon?: LucideIcon;
  role?: 'status' | 'alert' | 'note';
  label?: string;
  /** Shown at the end, such as a button. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Callout({
  tone = 'neutral',
  icon: Icon = ICONS[tone],
  role,
  label,
  aside,
  children,
}: CalloutProps): ReactNode {
  return (
    <div className={styles.callout} data-tone={tone} role={role} aria-label={label}>
      <Icon aria-hidden />
      <div className={styles.content}>{children}</div>
      {aside && <div className={styles.aside}>{aside}</div>}
    </div>
  );
}
