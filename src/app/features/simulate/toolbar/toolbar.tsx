import { type LucideIcon, Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Command, useCommands } from '../../../shell/commands.ts';
import { Button } from '../../../ui/button.tsx';
import { reset, setPlaying, step } from '../run/actions.ts';
import { useRun } from '../run/store.ts';
import { askToSave } from '../save-dialog.tsx';
import { ClockControls } from './clock-controls.tsx';
import { RuleSetPicker } from './rule-set-picker.tsx';
import { RunNotices } from './run-notices.tsx';
import { TimelineBar } from './timeline-bar.tsx';
import styles from './toolbar.module.css';

const togglePlaying = (): void => setPlaying(useRun.getState().state !== 'playing');

const COMMANDS: Command[] = [
  { id: 'run.play', title: 'Play or pause', shortcut: 'Alt+P', run: togglePlaying },
  { id: 'run.step', title: 'Step', shortcut: 'Alt+Period', run: () => step(1) },
  { id: 'run.back', title: 'Step back', shortcut: 'Alt+Comma', run: () => step(-1) },
  { id: 'run.reset', title: 'Reset the run', run: reset },
  { id: 'run.save', title: 'Save run as scenario', run: askToSave },
].map((command) => ({ ...command, section: 'Simulate' }));

interface ToolProps {
  label: string;
  icon: LucideIcon;
  isDisabled: boolean;
  onPress: () => void;
}

/** It keeps the focus when it runs out of things to do, so that the keyboard's place is not lost. */
function Tool({ label, isDisabled, ...button }: ToolProps): ReactNode {
  return (
    <Button
      {...button}
      variant="ghost"
      className={styles.tool}
      aria-label={label}
      onPress={() => isDisabled || button.onPress()}
      render={(props) => <button {...props} title={label} aria-disabled={isDisabled} />}
    >
      <span>{label}</span>
    </Button>
  );
}

export function Toolbar(): ReactNode {
  useCommands(COMMANDS);
  const isEmpty = useRun(({ recording }) => !recording?.actions.length);
  const isAtStart = useRun(({ position }) => position === 0);
  const isAtEnd = useRun((run) => run.isAtEnd);
  const isPlaying = useRun(({ state }) => state === 'playing');
  return (
    <div role="group" aria-label="Simulation controls" className={styles.toolbar}>
      <div className={styles.controls}>
        <Tool label="Reset" icon={RotateCcw} isDisabled={isEmpty} onPress={reset} />
        <Tool label="Step back" icon={StepBack} isDisabled={isAtStart} onPress={() => step(-1)} />
        <Tool label="Step" icon={StepForward} isDisabled={isAtEnd} onPress={() => step(1)} />
        <Button
          variant={isPlaying ? 'secondary' : 'primary'}
          className={styles.play}
          icon={isPlaying ? Pause : Play}
          onPress={togglePlaying}
        >
          {isPlaying ? 'Pause' : 'Play'}
        </Button>
        <span className={styles.divider} />
        <ClockControls />
        <span className={styles.spacer} />
        <RuleSetPicker />
      </div>
      <TimelineBar />
      <RunNotices />
    </div>
  );
}
