import type { ReactNode } from 'react';
import type { MessageForm } from '../../../../core/engine/explain/compose/form.ts';
import type { FormFault } from '../../../../core/engine/explain/compose/preview-form.ts';
import type { MessageDefinition } from '../../../../core/project/catalogue.ts';
import { TextField, type TextFieldProps } from '../../../ui/text-field.tsx';
import { explainDuration } from '../../correlation-dialog/explain-time.ts';
import styles from './composer.module.css';
import { setForm } from './store.ts';

export const FIELD_LABELS = {
  headers: 'Headers',
  id: 'Message id',
  to: 'To instance',
  ttl: 'Time to live',
  delay: 'Delay',
} as const;
type EnvelopeField = keyof typeof FIELD_LABELS;

interface EnvelopeFieldsProps {
  form: MessageForm;
  definition: MessageDefinition;
  fault: FormFault | undefined;
}

/** The content of a `details`, whose summary shows what is set, so that nothing goes along unseen. */
export function EnvelopeFields({ form, definition, fault }: EnvelopeFieldsProps): ReactNode {
  const propsOf = (field: EnvelopeField): TextFieldProps => ({
    label: FIELD_LABELS[field],
    size: 'control',
    mono: true,
    value: form[field],
    error: fault?.field === field ? fault.text : undefined,
    onChange: (text) => setForm({ ...form, [field]: text }),
  });
  const inWords = (duration: string): string | undefined =>
    duration.trim() ? explainDuration(duration).description : undefined;
  const set = (Object.keys(FIELD_LABELS) as EnvelopeField[])
    .filter((field) => form[field].trim())
    .map((field) =>
      field === 'headers' ? form.headers.trim().replaceAll('\n', ', ') : `${FIELD_LABELS[field]} ${form[field]}`,
    );
  return (
    <>
      <summary className={styles.summary}>
        Headers and timing <span>{set.join(' · ')}</span>
      </summary>
      <div className={styles.envelope}>
        <TextField {...propsOf('headers')} multiline placeholder="JMSCorrelationID: 123" className={styles.wide} />
        {form.kind === 'message' && (
          <>
            <TextField {...propsOf('id')} placeholder="m1" />
            <TextField {...propsOf('to')} placeholder="Name or ID" />
            <TextField {...propsOf('ttl')} placeholder={definition.ttl ?? 'PT1H'} description={inWords(form.ttl)} />
          </>
        )}
        <TextField {...propsOf('delay')} placeholder="PT5M" description={inWords(form.delay)} />
      </div>
    </>
  );
}
