import type { ReactNode } from 'react';
import type { FormFault, FormPreview } from '../../../../core/engine/explain/compose/preview-form.ts';
import type { Forecast } from '../../../../core/engine/explain/preview.ts';
import { formatCount } from '../../../../core/wording.ts';
import { Callout } from '../../../ui/callout.tsx';
import { KeyChip } from '../../../ui/key-chip.tsx';
import { keyLook } from '../../../ui/key-color.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import { lookOf } from '../lists/message-states.ts';
import { Said } from '../why/said.tsx';
import styles from './composer.module.css';
import { FIELD_LABELS } from './envelope-fields.tsx';

const SUBJECTS: Partial<Record<FormFault['field'], string>> = { ...FIELD_LABELS, text: 'Payload' };

interface PreviewCalloutProps {
  preview: FormPreview | undefined;
  isCurrent: boolean;
  failure: Error | null;
}

export function PreviewCallout({ preview, isCurrent, failure }: PreviewCalloutProps): ReactNode {
  return (
    <div role="status" aria-label="Preview" aria-busy={!isCurrent && !failure} tabIndex={0} className={styles.preview}>
      {failure && <Callout tone="danger">There is no preview: {failure.message}</Callout>}
      {preview && 'fault' in preview && (
        <Callout tone="danger">
          <strong>{SUBJECTS[preview.fault.field] ?? 'It cannot be sent'}</strong>
          {preview.fault.line ? ', ' : ': '}
          {preview.fault.text}
        </Callout>
      )}
      {preview && 'forecasts' in preview && (
        <>
          {preview.forecasts.map((forecast, at) => (
            <ForecastCallout key={at} forecast={forecast} />
          ))}
          {preview.caveat && <p className={styles.note}>{preview.caveat}</p>}
        </>
      )}
    </div>
  );
}

function ForecastCallout({ forecast }: { forecast: Forecast }): ReactNode {
  const catalogue = useWorkspace(({ project }) => project.catalogue);
  const { state, reason, headline, summary, nearMisses, values, matches, cautions } = forecast;
  const { tone, icon } = lookOf(state);
  const keys = [...Map.groupBy(values, ({ key }) => key)].filter(([, parts]) => parts.some(({ value }) => value));
  // "Nothing waits for it" adds little to a near miss, and room is short.
  const isImplied = !reason || (reason === 'no-match' && nearMisses.length > 0);
  const reasons = [
    ...(isImplied ? [] : [summary]),
    ...[...cautions, ...nearMisses.map(({ sentence }) => sentence)].slice(0, 2),
  ];
  return (
    <Callout tone={cautions.length ? 'warning' : tone} icon={icon}>
      <p className={styles.headline}>
        <Said sentence={headline} />
      </p>
      {reasons.map((sentence, at) => (
        <p key={at}>
          <Said sentence={sentence} />
        </p>
      ))}
      {!reason &&
        keys.map(([key, parts], at) => (
          <p key={key} className={styles.key}>
            <KeyChip {...keyLook(catalogue, key)} />
            <code>{parts.map(({ value }) => value ?? 'nothing').join(' · ')}</code>
            {at === 0 && state === 'delivered' && (
              <span>{matches === 1 ? '1 match' : `${formatCount(matches)} matches`}</span>
            )}
          </p>
        ))}
    </Callout>
  );
}
