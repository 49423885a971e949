import { AlarmClock, ChevronDown, FastForward } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/button.tsx';
import { MenuButton, type MenuEntry } from '../../../ui/menu.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { showDialog } from '../dialogs.tsx';
import { formatTime } from '../format.ts';
import { perform } from '../run/actions.ts';
import { useRunQuery } from '../run/use-run-query.ts';
import styles from './toolbar.module.css';

const DURATIONS = { '1 minute': 'PT1M', '15 minutes': 'PT15M', '1 hour': 'PT1H', '1 day': 'P1D' };

const advance = (duration: string): void => perform({ kind: 'advance', duration });

function AdvanceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [duration, setDuration] = useState('PT30M');
  const action = { kind: 'advance', duration: duration.trim() } as const;
  return (
    <ActionDialog title="Advance the clock" submitLabel="Advance" action={action} onClose={onClose}>
      <TextField
        autoFocus
        mono
        label="Duration"
        description="ISO 8601, such as PT90S, PT2H30M or P3D"
        value={duration}
        onChange={setDuration}
        onFocus={({ target }) => target.select()}
      />
    </ActionDialog>
  );
}

/** The virtual clock, and the ways to move it. */
export function ClockControls(): ReactNode {
  const { data: overview } = useRunQuery('overview', []);
  const time = overview ? formatTime(overview.now) : '';
  const next = overview?.nextAlarm;
  const items: MenuEntry[] = [
    {
      label: 'To the next timer',
      detail: next ? formatTime(next.due) : 'none is set',
      icon: AlarmClock,
      isDisabled: !next,
      onAction: () => advance(next!.duration),
    },
    'separator',
    ...Object.entries(DURATIONS).map(([label, duration]) => ({ label, onAction: () => advance(duration) })),
    { label: 'Other…', onAction: () => showDialog((close) => <AdvanceDialog onClose={close} />) },
  ];
  return (
    <>
      <span className={styles.caption}>Virtual clock</span>
      <strong
        role="timer"
        aria-label="Virtual clock"
        className={styles.clock}
        data-dated={time.includes(' ') || undefined}
      >
        {time}
      </strong>
      <MenuButton items={items}>
        <Button icon={FastForward}>
          Advance <ChevronDown aria-hidden />
        </Button>
      </MenuButton>
    </>
  );
}
