import type { ReactNode } from 'react';
import { SegmentedControl } from '../../../ui/segmented-control.tsx';
import { asIsoDuration, explainTimer } from '../../correlation-dialog/explain-time.ts';
import { SavedText } from '../fields/saved-text.tsx';
import type { EventProps } from './event-props.ts';

const TIMERS = [
  { id: 'duration', label: 'Duration', example: 'PT15M' },
  { id: 'date', label: 'Date', example: '2025-01-31T09:00:00Z' },
  { id: 'cycle', label: 'Cycle', example: 'R3/PT1H' },
] as const;

export function TimerFields({ event: { timer = 'duration', value }, onChange }: EventProps<'timer'>): ReactNode {
  return (
    <>
      <SegmentedControl
        label="Timer type"
        options={TIMERS}
        value={timer}
        onChange={(type) => onChange({ timer: type })}
      />
      <SavedText
        label="Timer"
        mono
        placeholder={TIMERS.find(({ id }) => id === timer)?.example}
        value={value}
        explain={(text) => explainTimer(timer, text)}
        onSave={(text) =>
          onChange({ timer, value: (timer === 'duration' ? asIsoDuration(text) : text.trim()) || undefined })
        }
      />
    </>
  );
}
