import { type ReactNode, useState } from 'react';
import { deleteItem, keysOnlyOf } from '../../../core/project/refactor/delete.ts';
import { type Item, type ItemKind, nameOfItem } from '../../../core/project/usages.ts';
import { counted, inWords } from '../../../core/wording.ts';
import { Callout } from '../../ui/callout.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useWorkspace } from '../../workspace/store.ts';
import { useSubmit } from '../correlation-dialog/use-submit.ts';
import { selectEntry } from './store.ts';
import { USAGE_HEIGHT, UsageList } from './usage-list.tsx';
import { usageRowsOf } from './usage-rows.ts';
import styles from './usages.module.css';

const OUTCOMES: Record<ItemKind, string> = {
  key: 'These elements lose their correlation by it.',
  property: 'It leaves its keys, and its aliases and bindings are deleted.',
  message: 'These elements are left without a message. Scenarios stay as they are written.',
  signal: 'These elements are left without a signal. Scenarios stay as they are written.',
  conversation: 'These elements go back to the default conversation.',
};

export function DeleteDialog({ item, onClose }: { item: Item; onClose: () => void }): ReactNode {
  const [{ name, emptied, rows }] = useState(() => {
    const { project } = useWorkspace.getState();
    const keys = item.kind === 'property' ? keysOnlyOf(project.catalogue, item.id) : [];
    const gone = [item, ...keys.map(({ id }): Item => ({ kind: 'key', id }))];
    const uses = gone.flatMap((each) => usageRowsOf(project, each));
    return { name: nameOfItem(project.catalogue, item), emptied: keys, rows: uses };
  });
  const { failure, submit } = useSubmit(() => {
    selectEntry(undefined);
    onClose();
  });
  return (
    <Dialog
      role="alertdialog"
      title={`Delete the ${item.kind} ${name}?`}
      subtitle="Undo brings it back"
      width={rows.length > 0 ? 680 : undefined}
      submitLabel="Delete"
      isDestructive
      failure={failure}
      onClose={onClose}
      onSubmit={() => submit(`Delete ${item.kind} ${name}`, (project) => deleteItem(project, item))}
    >
      <p>{rows.length > 0 ? `It has ${counted(rows.length, 'use')}. ${OUTCOMES[item.kind]}` : 'Nothing uses it.'}</p>
      {emptied.length > 0 && (
        <Callout tone="warning">
          It is the only property of {inWords(emptied, (key) => `the key ${key.name}`)}, which will be deleted too.
        </Callout>
      )}
      {rows.length > 0 && (
        <div className={styles.frame} style={{ height: rows.length * USAGE_HEIGHT }}>
          <UsageList rows={rows} onJump={onClose} />
        </div>
      )}
    </Dialog>
  );
}
