import type { ReactNode } from 'react';
import { startDraft } from '../../../../core/project/correlation/draft.ts';
import { CodeValue } from '../../../ui/code-value.tsx';
import { Tag } from '../../../ui/pill.tsx';
import { useProjectModel } from '../../../workspace/store.ts';
import { useDraftView } from '../../correlation-dialog/draft-view.ts';
import { useSampleFormats } from '../../correlation-dialog/use-sample-formats.ts';
import { LANGUAGE_NAMES } from '../../expression-builder/expression-builder.tsx';
import { Section, type SectionProps } from '../section.tsx';
import styles from './correlations-section.module.css';

export function AliasesSection({ placed }: SectionProps): ReactNode {
  return useSampleFormats(placed.node) && placed.node.correlations.length > 0 && <Aliases placed={placed} />;
}

function Aliases({ placed }: SectionProps): ReactNode {
  const project = useProjectModel();
  const { rows, definition } = useDraftView({ ...startDraft(project, placed), newMessage: undefined });
  if (rows.length === 0) return null;
  const own = rows.filter(({ place }) => place === 'element').length;
  return (
    <Section
      title="Property aliases"
      aside={definition && <span>{own > 0 ? `${own} overridden here` : `Inherited from ${definition.name}`}</span>}
    >
      <ul className={styles.aliases}>
        {rows.map(({ property, expression, reading, place, on }, index) => (
          <li key={index}>
            <div className={styles.line}>
              <b>{property.name}</b>{' '}
              <small>
                {property.type}
                {on && `, ${on}`}
              </small>
              {'value' in reading && <CodeValue text={reading.value} type={property.type} />}
            </div>
            {expression && (
              <div className={styles.line}>
                <small>{LANGUAGE_NAMES[expression.language]}</small> <code>{expression.text}</code>
                {definition && place === 'element' && <Tag tone="accent">Here</Tag>}
              </div>
            )}
            {'text' in reading && reading.isFault && <p className={styles.fault}>{reading.text}</p>}
          </li>
        ))}
      </ul>
    </Section>
  );
}
