import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { isSameExpression } from '../../../core/project/correlation/aliases.ts';
import { fieldsOf } from '../../../core/project/correlation/fields.ts';
import { retypeProperty } from '../../../core/project/refactor/change.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { CodeValue } from '../../ui/code-value.tsx';
import styles from './correlation-dialog.module.css';
import type { DraftProps, RowView } from './draft-view.ts';

interface ReadingProps {
  row: Pick<RowView, 'reading' | 'property'>;
}

export function ReadingCallout({ row: { reading, property } }: ReadingProps): ReactNode {
  const common = { role: 'status', label: 'Value on the sample' } as const;
  if ('text' in reading)
    return (
      <Callout {...common} tone={reading.isFault ? 'warning' : 'neutral'}>
        {reading.text}
      </Callout>
    );
  return (
    <Callout {...common} tone="success" aside={`Valid ${property.type}`}>
      <span className={styles.valid}>Value on the sample</span> <CodeValue text={reading.value} type={property.type} />
    </Callout>
  );
}

export function ReadingCell({ row: { reading, property } }: ReadingProps): ReactNode {
  const isFault = 'text' in reading && reading.isFault;
  const Icon = 'value' in reading ? CircleCheck : isFault ? TriangleAlert : Info;
  return (
    <output
      aria-label={`Value of ${property.name} on the sample`}
      className={styles.reading}
      data-tone={'value' in reading ? 'success' : isFault ? 'warning' : 'neutral'}
    >
      <Icon aria-hidden />
      {'text' in reading ? (
        <span>{reading.text}</span>
      ) : (
        <>
          <CodeValue text={reading.value} type={property.type} /> <small>Valid {property.type}</small>
        </>
      )}
    </output>
  );
}

/** Offers the type that the sample's value has, for a property that is new or cannot hold the value. */
export function TypeProposal({
  view: { draft, definition, sample },
  row,
  onChange,
}: DraftProps & { row: RowView }): ReactNode {
  const { id, name, type } = row.property;
  const isNew = !draft.project.catalogue.properties.some((property) => property.id === id);
  const { format, sampleHeaders } = definition ?? {};
  const fields = useMemo(
    () => (format ? fieldsOf({ format, sampleHeaders }, sample) : []),
    [format, sampleHeaders, sample],
  );
  if (!isNew && 'value' in row.reading) return null;
  const field = fields.find(({ expression }) => isSameExpression(expression, row.expression));
  if (!field?.value || field.type === type) return null;
  return (
    <p className={styles.note}>
      The value looks like {field.type === 'int' ? 'an' : 'a'} {field.type}.{' '}
      <LinkButton
        onPress={() =>
          onChange({ ...draft, ...retypeProperty({ ...draft.project, catalogue: draft.catalogue }, id, field.type) })
        }
      >
        Change {name} to {field.type}
        {!isNew && ' in the whole project'}
      </LinkButton>
    </p>
  );
}
