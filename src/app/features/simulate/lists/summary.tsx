import { Clock, Lightbulb, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components/Button';
import { MESSAGE_STATES } from '../../../../core/engine/routing/message.ts';
import type { Overview } from '../../../../core/engine/views/overview.ts';
import { formatCount } from '../../../../core/wording.ts';
import type { Tone } from '../../../ui/tone.ts';
import { notify } from '../../../workspace/notices.ts';
import { formatTime } from '../format.ts';
import { showList } from './filters.ts';
import styles from './lists.module.css';
import { lookOf } from './message-states.ts';

interface Figure {
  label: string;
  icon: LucideIcon;
  tone: Tone;
  count: number;
  show: () => void;
}

/** The counts by state. Each leads to its rows. */
export function Summary({ overview: { states, onTheWay, incidents, findings } }: { overview: Overview }): ReactNode {
  const figures: Figure[] = [
    ...MESSAGE_STATES.map((only) => ({
      ...lookOf(only),
      count: states.get(only) ?? 0,
      show: () => showList('messages', { only }),
    })),
    {
      label: 'On the way',
      icon: Clock,
      tone: 'neutral',
      count: onTheWay?.count ?? 0,
      show: () =>
        notify(`${onTheWay!.name} arrives next, at ${formatTime(onTheWay!.due)}. Advance the clock to get there.`),
    },
    {
      label: 'Incidents',
      icon: TriangleAlert,
      tone: 'danger',
      count: incidents,
      show: () => showList('waiting', { only: 'incident' }),
    },
    {
      label: 'Findings',
      icon: Lightbulb,
      tone: 'warning',
      count: findings,
      show: () => showList('log', { only: 'problem' }),
    },
  ];
  return (
    <div role="group" aria-label="Counts" className={styles.summary}>
      {figures
        .filter(({ count }) => count > 0)
        .map(({ label, icon: Icon, tone, count, show }) => (
          <Button key={label} data-tone={tone} onPress={show}>
            <Icon aria-hidden />
            {label} <strong>{formatCount(count)}</strong>
          </Button>
        ))}
    </div>
  );
}
