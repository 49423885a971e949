import { CircleDot, CircleOff, Gauge } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatCount } from '../../../../core/wording.ts';
import { Button } from '../../../ui/button.tsx';
import { MenuButton, type MenuEntry } from '../../../ui/menu.tsx';
import type { Settings } from '../../../worker/simulation/status.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import { configure, seek } from '../run/actions.ts';
import { useRun } from '../run/store.ts';
import { breakpointAction } from './breakpoints.ts';
import styles from './toolbar.module.css';

const SPEED_LABELS: Record<Settings['speed'], string> = {
  instant: 'Instant',
  fast: 'Fast',
  normal: 'Normal',
  slow: 'Slow',
};

function Scrubber(): ReactNode {
  const position = useRun((run) => run.position);
  const length = useRun((run) => run.length);
  // The thumb follows the hand, and the run follows the thumb.
  const [wanted, setWanted] = useState<number>();
  const text = `Step ${formatCount(wanted ?? position)} of ${formatCount(length)}`;
  function scrub(to: number): void {
    setWanted(to);
    void seek(to).then(() => setWanted((latest) => (latest === to ? undefined : latest)));
  }
  return (
    <>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={text}
        className={styles.scrubber}
        max={length}
        value={wanted ?? position}
        disabled={length === 0}
        onChange={({ target }) => scrub(target.valueAsNumber)}
      />
      <span className={styles.position}>{text}</span>
    </>
  );
}

function SpeedMenu(): ReactNode {
  const speed = useRun((run) => run.speed);
  const items = Object.entries(SPEED_LABELS).map(([id, label]) => ({
    label,
    onAction: () => configure({ speed: id as Settings['speed'] }),
  }));
  return (
    <MenuButton items={items} placement="bottom end">
      <Button variant="ghost" icon={Gauge} aria-label={`Speed: ${SPEED_LABELS[speed]}`}>
        {SPEED_LABELS[speed]}
      </Button>
    </MenuButton>
  );
}

function BreakpointMenu(): ReactNode {
  const breakpoints = useRun((run) => run.breakpoints);
  const selection = useWorkspace((workspace) => workspace.selection);
  const { elements, undelivered } = breakpoints;
  const atSelection = selection && breakpointAction(selection);
  const atOthers = elements
    .filter(({ element }) => element !== selection?.element)
    .flatMap((at) => breakpointAction(at) ?? []);
  const items: MenuEntry[] = [
    {
      label: `${undelivered ? 'Do not stop' : 'Stop'} at messages that are not delivered`,
      icon: undelivered ? CircleOff : CircleDot,
      onAction: () => configure({ breakpoints: { ...breakpoints, undelivered: !undelivered } }),
    },
    atSelection ?? { label: 'Select an element to stop there', icon: CircleDot, isDisabled: true, onAction() {} },
    ...atOthers,
  ];
  const count = items.filter((item) => item !== 'separator' && item.icon === CircleOff).length;
  return (
    <MenuButton items={items} placement="bottom end">
      <Button variant="ghost" icon={CircleDot}>
        Breakpoints{count > 0 && ` (${count})`}
      </Button>
    </MenuButton>
  );
}

export function TimelineBar(): ReactNode {
  return (
    <div className={styles.timeline}>
      <Scrubber />
      <SpeedMenu />
      <BreakpointMenu />
    </div>
  );
}
