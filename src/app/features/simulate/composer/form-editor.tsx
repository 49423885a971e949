import { Clock, Send } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { MessageForm } from '../../../../core/engine/explain/compose/form.ts';
import type { MessageDefinition } from '../../../../core/project/catalogue.ts';
import { PAYLOAD_FORMATS } from '../../../../core/values/payload.ts';
import { Button } from '../../../ui/button.tsx';
import { keyColor } from '../../../ui/key-color.ts';
import { SegmentedControl } from '../../../ui/segmented-control.tsx';
import { useWorkspace } from '../../../workspace/store.ts';
import { FORMAT_NAMES } from '../../correlation-dialog/samples-editor.tsx';
import { CodeEditor } from '../../expression-builder/code-editor.tsx';
import { tryTo } from '../run/session.ts';
import { useExplanation } from '../why/use-explanation.ts';
import styles from './composer.module.css';
import { EnvelopeFields } from './envelope-fields.tsx';
import { PreviewCallout } from './preview-callout.tsx';
import { sendForm } from './send.ts';
import { idOf, setForm, setFormat, useComposer } from './store.ts';

interface FormEditorProps {
  form: MessageForm;
  definition: MessageDefinition;
  /** The choice of message. */
  children: ReactNode;
}

export function FormEditor({ form, definition, children }: FormEditorProps): ReactNode {
  const catalogue = useWorkspace(({ project }) => project.catalogue);
  const { answer, isCurrent, failure } = useExplanation('preview', [form]);
  const [isOpen, setOpen] = useState(false);
  const fault = answer && 'fault' in answer ? answer.fault : undefined;
  const marks = answer && 'marks' in answer && isCurrent ? answer.marks : [];
  const envelope = useRef<HTMLDetailsElement>(null);
  const sendButton = useRef<HTMLButtonElement>(null);
  const [isSending, setSending] = useState(false);

  function send(): void {
    setSending(true);
    tryTo(() => sendForm(form).finally(() => setSending(false)));
  }

  // After "Edit and resend" or "Reply", the keyboard goes on here, once a fault of the last form no longer disables it.
  useEffect(
    () =>
      useComposer.subscribe(({ handovers }, before) => {
        if (handovers !== before.handovers) requestAnimationFrame(() => sendButton.current?.focus());
      }),
    [],
  );

  function askForDelay(): void {
    setForm({ ...form, delay: 'PT5M' });
    envelope.current!.open = true;
    [...envelope.current!.querySelectorAll('input')].at(-1)!.focus();
  }

  const isDelayed = form.delay.trim() !== '';
  return (
    <>
      <div className={styles.fields}>
        <div className={styles.choice}>
          {children}
          <span aria-hidden>Payload</span>
          <SegmentedControl
            label="Format"
            options={PAYLOAD_FORMATS.map((id) => ({ id, label: FORMAT_NAMES[id] }))}
            value={form.format}
            onChange={(format) => setFormat(form, format)}
          />
        </div>
        <div className={styles.editor}>
          <CodeEditor
            key={`${form.format} ${idOf(form)}`}
            label="Payload"
            language={form.format}
            value={form.text}
            markers={fault?.field === 'text' ? [fault] : []}
            highlights={marks.map(({ key, ...mark }) => ({ ...mark, color: key ? keyColor(catalogue, key) : 0 }))}
            onChange={(text) => setForm({ ...form, text })}
            onSubmit={send}
          />
        </div>
        <details ref={envelope} open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <EnvelopeFields form={form} definition={definition} fault={fault} />
        </details>
      </div>
      <div className={styles.footer}>
        <PreviewCallout preview={answer} isCurrent={isCurrent} failure={failure} />
        <div className={styles.buttons}>
          <Button size="field" icon={Clock} onPress={isDelayed ? () => setForm({ ...form, delay: '' }) : askForDelay}>
            {isDelayed ? 'No delay' : 'Send later'}
          </Button>
          <Button
            ref={sendButton}
            size="field"
            variant="primary"
            icon={Send}
            isDisabled={isCurrent && Boolean(fault)}
            isPending={isSending}
            onPress={send}
          >
            {isDelayed ? 'Send with delay' : 'Send'}
          </Button>
        </div>
      </div>
    </>
  );
}
