import type { ReactNode } from 'react';
import { CATALOGUE_FILE } from '../../../core/project/project.ts';
import { inWords } from '../../../core/wording.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { useFolder } from '../../workspace/folder-sync.ts';
import { attempt } from '../../workspace/notices.ts';
import { disconnectFolder } from './folder-actions.ts';

function Question({ answers, children }: { answers: Record<string, () => unknown>; children: ReactNode }): ReactNode {
  const buttons = Object.entries({ ...answers, Disconnect: disconnectFolder }).map(([label, run]) => (
    <Button key={label} onPress={() => attempt(run)}>
      {label}
    </Button>
  ));
  return (
    <Callout tone="warning" role="alert" aside={buttons}>
      {children}
    </Callout>
  );
}

/** Says why the folder on disk is behind, for as long as it is. */
export function FolderNotice(): ReactNode {
  const standing = useFolder();
  if (!standing) return null;
  const { sync } = standing;
  const { folder } = sync;
  switch (standing.state) {
    case 'needs-permission':
      return (
        <Question
          answers={{ Reconnect: () => folder.requestPermission({ mode: 'readwrite' }).then(() => sync.sync()) }}
        >
          <strong>The browser needs your permission to use the folder “{folder.name}” again.</strong> Until then your
          edits are kept in this browser only.
        </Question>
      );
    case 'failed':
      return (
        <Question answers={{ 'Try again': () => sync.sync() }}>
          <strong>Your edits do not reach the folder “{folder.name}”.</strong> {standing.cause}
        </Question>
      );
    case 'conflict': {
      const { conflicts } = standing;
      const keepMine = { 'Keep mine': () => sync.keepMine(conflicts) };
      return conflicts.get(CATALOGUE_FILE) === null ? (
        <Question answers={keepMine}>
          <strong>The folder “{folder.name}” no longer has a project.json.</strong> Nothing is written to it or read
          from it until you decide.
        </Question>
      ) : (
        <Question answers={{ ...keepMine, 'Use the folder’s': () => sync.takeTheirs(conflicts) }}>
          <strong>
            {inWords([...conflicts.keys()])} changed both here and in the folder “{folder.name}”.
          </strong>{' '}
          Nothing is written until you decide. The side that you give up is kept in Earlier versions.
        </Question>
      );
    }
    default:
      return null;
  }
}
