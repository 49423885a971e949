import { CirclePause, LoaderCircle } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Callout } from '../../../ui/callout.tsx';
import { unreadableFiles } from '../../../workspace/project-files.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import { replayOnNewModel } from '../run/actions.ts';
import { cancelWork } from '../run/session.ts';
import { useRun } from '../run/store.ts';
import styles from './toolbar.module.css';

/** Work that is over sooner than this needs no mention. */
const PATIENCE = 600;

function Progress(): ReactNode {
  const work = useRun((run) => run.work);
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), PATIENCE);
    return () => clearTimeout(timer);
  }, []);
  if (!isLong) return null;
  return (
    <Callout
      tone="accent"
      icon={LoaderCircle}
      role="status"
      label="Progress"
      aside={<Button onPress={cancelWork}>Cancel</Button>}
    >
      <label className={styles.progress}>
        {work?.text ?? 'Working'}… <progress value={work?.share} />
      </label>
    </Callout>
  );
}

function Refusals(): ReactNode {
  const refusals = useRun((run) => run.refusals);
  if (!refusals.length) return null;
  return (
    <Callout tone="warning" role="status" label="Steps passed over">
      <strong>Not every recorded step can be done here.</strong>
      <ul tabIndex={0} aria-label="Reasons">
        {refusals.map(({ index, action, text, line }) => (
          <li key={index}>{line === undefined ? `${action}: ${text}.` : `${text}. The scenario ends there.`}</li>
        ))}
      </ul>
    </Callout>
  );
}

/** What the user should know about the run as a whole. */
export function RunNotices(): ReactNode {
  const isBusy = useRun(({ work, isWaiting }) => isWaiting || work !== undefined);
  const hit = useRun((run) => run.hit?.text);
  const wasEdited = useRun((run) => run.isEdited);
  const fault = useWorkspace(({ project }) => unreadableFiles(project)[0]);
  return (
    <>
      <div className={styles.notices}>
        {wasEdited && (
          <Callout
            role="status"
            label="Edited model"
            aside={<Button onPress={replayOnNewModel}>Replay on the new model</Button>}
          >
            The model has changed. Running instances keep their diagram and their open waits.
          </Callout>
        )}
        {fault && (
          <Callout tone="danger" role="status" label="Unreadable file">
            The run does not have what {fault.file} says now, because it cannot be read: {fault.text}
          </Callout>
        )}
        <Refusals />
      </div>
      <div className={styles.floating}>
        {isBusy && <Progress />}
        {hit !== undefined && (
          <Callout tone="accent" icon={CirclePause} role="status" label="Breakpoint">
            Stopped: {hit}.
          </Callout>
        )}
      </div>
    </>
  );
}
