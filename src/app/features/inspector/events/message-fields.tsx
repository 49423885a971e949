import { Pencil, Plus } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { labelOf } from '../../../../core/project/elements.ts';
import { editOf } from '../../../../core/project/refactor/element-edits.ts';
import { itemsOf } from '../../../../core/project/usages.ts';
import { IconButton } from '../../../ui/button.tsx';
import { EVENT_ICONS } from '../../../ui/element-icon.ts';
import { Select } from '../../../ui/select.tsx';
import { useProjectModel } from '../../../workspace/store.ts';
import styles from '../inspector.module.css';
import type { EventProps } from './event-props.ts';

const MessageDialog = lazy(async () => ({
  default: (await import('../../correlation-dialog/message-dialog.tsx')).MessageDialog,
}));

export function MessageFields({
  placed,
  index,
  event: { kind, name },
  onChange,
}: EventProps<'message' | 'signal'>): ReactNode {
  const project = useProjectModel();
  const [dialog, setDialog] = useState<'new' | 'edit'>();
  const options = itemsOf(project, kind).map((item) => ({
    id: `name:${item.name}`,
    label: item.name,
    icon: EVENT_ICONS[kind],
  }));
  return (
    <div className={styles.row}>
      <Select
        label={kind === 'message' ? 'Message' : 'Signal'}
        placeholder={`Choose or make a ${kind}`}
        options={[...options, { id: 'new', label: `New ${kind}…`, icon: Plus }]}
        value={name === undefined ? undefined : `name:${name}`}
        onChange={(id) => (id === 'new' ? setDialog('new') : onChange({ name: id.slice('name:'.length) }))}
      />
      <IconButton
        icon={name === undefined ? Plus : Pencil}
        label={`${name === undefined ? 'New' : 'Edit'} ${kind}`}
        variant="secondary"
        size="field"
        onPress={() => setDialog(name === undefined ? 'new' : 'edit')}
      />
      <Suspense>
        {dialog === 'edit' && <MessageDialog kind={kind} name={name} onClose={() => setDialog(undefined)} />}
        {dialog === 'new' && (
          <MessageDialog
            kind={kind}
            proposedName={placed.node.name && labelOf(placed.node)}
            usedBy={(made) => editOf(placed, { events: placed.node.events.with(index, { kind, name: made }) })}
            onClose={() => setDialog(undefined)}
          />
        )}
      </Suspense>
    </div>
  );
}
