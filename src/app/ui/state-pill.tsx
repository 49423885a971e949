import {
  Ban,
  CircleCheck,
  CircleOff,
  CirclePause,
  CirclePlay,
  CircleX,
  Clock,
  Copy,
  Info,
  type LucideIcon,
  Send,
  Split,
  TimerOff,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Pill } from './pill.tsx';
import type { Tone } from './tone.ts';

/** The look of each message state and problem severity. */
export const STATES = {
  queued: { label: 'Queued', tone: 'neutral', icon: Clock },
  started: { label: 'Started', tone: 'accent', icon: CirclePlay },
  delivered: { label: 'Delivered', tone: 'success', icon: CircleCheck },
  sent: { label: 'Sent', tone: 'neutral', icon: Send },
  held: { label: 'Held', tone: 'warning', icon: CirclePause },
  expired: { label: 'Expired', tone: 'neutral', icon: TimerOff },
  duplicate: { label: 'Duplicate', tone: 'neutral', icon: Copy },
  ambiguous: { label: 'Ambiguous', tone: 'danger', icon: Split },
  invalid: { label: 'Invalid', tone: 'danger', icon: Ban },
  rejected: { label: 'Rejected', tone: 'danger', icon: CircleX },
  dropped: { label: 'Dropped', tone: 'danger', icon: CircleOff },
  error: { label: 'Error', tone: 'danger', icon: CircleX },
  warning: { label: 'Warning', tone: 'warning', icon: TriangleAlert },
  info: { label: 'Info', tone: 'accent', icon: Info },
} satisfies Record<string, { label: string; tone: Tone; icon: LucideIcon }>;

export function StatePill({ state }: { state: keyof typeof STATES }): ReactNode {
  const { label, tone, icon } = STATES[state];
  return (
    <Pill tone={tone} icon={icon}>
      {label}
    </Pill>
  );
}
