import { type ReactNode, useState } from 'react';
import { definitionOf, type MessageKind } from '../../../core/project/catalogue.ts';
import { unlessBlank } from '../../../core/project/correlation/draft-edit.ts';
import type { ElementEdit, ProjectEdit } from '../../../core/project/edit.ts';
import type { Project } from '../../../core/project/project.ts';
import { withDefinition } from '../../../core/project/refactor/definitions.ts';
import { findNameFault } from '../../../core/project/refactor/names.ts';
import { renameItem } from '../../../core/project/refactor/rename.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Select } from '../../ui/select.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useWorkspace } from '../../workspace/store.ts';
import styles from './correlation-dialog.module.css';
import { DELIVERY_OPTIONS } from './deliveries.ts';
import { asIsoDuration, explainDuration } from './explain-time.ts';
import { MessageAliases } from './message-aliases.tsx';
import { SamplesEditor, withoutBlankSamples } from './samples-editor.tsx';
import { useSubmit } from './use-submit.ts';

interface MessageDialogProps {
  kind: MessageKind;
  /** The one to edit; without it the dialog makes a new one. */
  name?: string;
  /** For a new one. It is offered unless the project has it. */
  proposedName?: string;
  /** Gives a new one to an element, in the same undo step. */
  usedBy?: (name: string) => ElementEdit;
  onSaved?: (name: string) => void;
  onClose: () => void;
}

export function MessageDialog(props: MessageDialogProps): ReactNode {
  const { kind, name: current, proposedName = '', usedBy, onSaved, onClose } = props;
  const [project] = useState(() => useWorkspace.getState().project);
  const [definition, setDefinition] = useState(() =>
    definitionOf(project.catalogue, kind, current ?? (findNameFault(project, kind, proposedName) ? '' : proposedName)),
  );
  const [sampleIndex, setSampleIndex] = useState(0);
  const name = definition.name === current ? current : definition.name.trim();
  const { failure, fail, submit } = useSubmit(() => {
    onSaved?.(name);
    onClose();
  });
  const change = (changes: Partial<typeof definition>): void => {
    setDefinition((before) => ({ ...before, ...changes }));
    fail(undefined);
  };
  const nameFault = name === current ? undefined : findNameFault(project, kind, name, current);
  const ttl = asIsoDuration(definition.ttl ?? '') || undefined;
  const ttlNote = ttl ? explainDuration(ttl) : { description: 'How long an early message is held.' };
  const sample = definition.samples[sampleIndex];

  function editOf(before: Project): ProjectEdit {
    const aliases = definition.aliases.filter(({ expression }) => unlessBlank(expression));
    const catalogue = withDefinition(
      before.catalogue,
      kind,
      withoutBlankSamples({ ...definition, name: current ?? name, ttl, aliases }),
    );
    if (current === undefined) return { catalogue, elements: usedBy && [usedBy(name)] };
    return name === current ? { catalogue } : renameItem({ ...before, catalogue }, { kind, id: current }, name);
  }

  const verb = current === undefined ? 'Create' : 'Edit';
  return (
    <Dialog
      title={`${verb} ${kind === 'message' ? 'Message' : 'Signal'}`}
      subtitle="Shared by every file of the project"
      width={920}
      flush
      failure={failure}
      onClose={onClose}
      onSubmit={() => {
        const fault = nameFault ?? ttlNote.error;
        if (fault) fail(fault);
        else submit(`${verb} ${kind} ${name}`, editOf);
      }}
    >
      <div className={styles.columns}>
        <div className={styles.main}>
          <TextField
            label="Name"
            autoFocus
            onFocus={({ target }) => current === undefined && (target as HTMLInputElement).select()}
            value={definition.name}
            onChange={(text) => change({ name: text })}
            error={name && nameFault}
          />
          {kind === 'message' && (
            <div className={styles.pair}>
              <Select
                label="Deliver to"
                options={DELIVERY_OPTIONS}
                value={definition.delivery}
                onChange={(delivery) => change({ delivery })}
              />
              <TextField
                label="Time to live"
                mono
                placeholder="Unlimited, or 1 hour"
                value={definition.ttl ?? ''}
                onChange={(text) => change({ ttl: text })}
                {...ttlNote}
              />
            </div>
          )}
          <MessageAliases
            definition={definition}
            sample={sample?.trim() ? sample : undefined}
            properties={project.catalogue.properties}
            onChange={(aliases) => change({ aliases })}
          />
        </div>
        <div className={`${styles.main} ${styles.side}`}>
          <SamplesEditor
            value={definition}
            index={sampleIndex}
            onChoose={setSampleIndex}
            onChange={({ format, samples, sampleHeaders }) => change({ format, samples, sampleHeaders })}
          />
        </div>
      </div>
    </Dialog>
  );
}
