import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { Callout } from '../ui/callout.tsx';
import { attempt, dismissNotice, type Notice, useNotices } from '../workspace/notices.ts';
import styles from './app.module.css';

const SHOWN_FOR = 8000;

function Toast({ id, text, isFailure, isLasting, action }: Notice): ReactNode {
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    if (isLasting || isHeld) return undefined;
    const timer = setTimeout(() => dismissNotice(id), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [id, isLasting, isHeld]);

  const act = (): void => {
    dismissNotice(id);
    attempt(action!.run);
  };
  const buttons = (
    <>
      {action && <Button onPress={act}>{action.label}</Button>}
      <IconButton icon={X} label="Dismiss" onPress={() => dismissNotice(id)} />
    </>
  );
  return (
    <div onPointerEnter={() => setHeld(true)} onPointerLeave={() => setHeld(false)} onFocus={() => setHeld(true)}>
      <Callout tone={isFailure ? 'danger' : 'neutral'} role={isFailure ? 'alert' : undefined} aside={buttons}>
        {text}
      </Callout>
    </div>
  );
}

export function Notices(): ReactNode {
  return (
    // The attribute keeps them within reach while a dialog is open.
    <section aria-label="Notices" aria-live="polite" className={styles.notices} data-react-aria-top-layer>
      {useNotices().map((notice) => (
        <Toast key={notice.id} {...notice} />
      ))}
    </section>
  );
}
