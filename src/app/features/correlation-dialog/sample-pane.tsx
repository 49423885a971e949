import { Braces } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { MessageDefinition } from '../../../core/project/catalogue.ts';
import type { Samples } from '../../../core/project/correlation/draft.ts';
import { type Field, fieldsOf } from '../../../core/project/correlation/fields.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Tag } from '../../ui/pill.tsx';
import { PayloadTree } from '../expression-builder/payload-tree.tsx';
import { useFormat } from '../expression-builder/use-format.ts';
import styles from './correlation-dialog.module.css';
import type { DraftProps } from './draft-view.ts';
import { FORMAT_NAMES, SampleChoice, SamplesEditor, withoutBlankSamples } from './samples-editor.tsx';

interface SampleDialogProps {
  definition: MessageDefinition;
  shown: number;
  onSubmit: (edited: Samples, index: number) => void;
  onClose: () => void;
}

function SampleDialog({
  definition: { name, format, samples, sampleHeaders },
  shown,
  onSubmit,
  onClose,
}: SampleDialogProps): ReactNode {
  const [edited, setEdited] = useState<Samples>({ format, samples, sampleHeaders });
  const [index, setIndex] = useState(shown);
  const isLoaded = useFormat(edited.format);
  return (
    <Dialog
      title="Sample Payloads"
      subtitle={name}
      width={640}
      isSubmitDisabled={!isLoaded}
      onClose={onClose}
      onSubmit={() => onSubmit(withoutBlankSamples(edited), index)}
    >
      <SamplesEditor autoFocus value={edited} onChange={setEdited} index={index} onChoose={setIndex} />
    </Dialog>
  );
}

interface SamplePaneProps extends DraftProps {
  hint: string;
  onChooseSample: (index: number) => void;
  onPick: (field: Field) => void;
}

export function SamplePane({ view, hint, onChange, onChooseSample, onPick }: SamplePaneProps): ReactNode {
  const { draft, definition, sample, sampleIndex, rows } = view;
  const [isEditing, setEditing] = useState(false);
  if (!definition) return null;
  return (
    <div className={styles.sample}>
      <div className={styles.heading}>
        <h3>Sample payload</h3>
        <Tag>{FORMAT_NAMES[definition.format]}</Tag>
        <LinkButton onPress={() => setEditing(true)}>Edit sample</LinkButton>
      </div>
      {sample !== undefined && <p className={styles.note}>{hint}</p>}
      <SampleChoice samples={definition.samples} index={sampleIndex} onChoose={onChooseSample} />
      <div className={styles.tree}>
        {sample === undefined ? (
          <EmptyState
            icon={Braces}
            title="No sample yet"
            action={<Button onPress={() => setEditing(true)}>Add sample</Button>}
          >
            Paste a payload of {definition.name}. A click on one of its values then writes the alias.
          </EmptyState>
        ) : (
          <PayloadTree
            definition={definition}
            sample={sample}
            marks={
              new Map(
                rows.flatMap(({ expression, property }) =>
                  expression ? [[expression.text.trim(), property.name]] : [],
                ),
              )
            }
            onPick={(leaf) =>
              onPick(
                fieldsOf(definition, sample).find(({ expression }) => expression.text === leaf.expression.text) ?? {
                  ...leaf,
                  value: undefined,
                },
              )
            }
          />
        )}
      </div>
      {isEditing && (
        <SampleDialog
          definition={definition}
          shown={sampleIndex}
          onClose={() => setEditing(false)}
          onSubmit={(edited, index) => {
            onChange({ ...draft, samples: { of: definition.name, edited } });
            onChooseSample(index);
            setEditing(false);
          }}
        />
      )}
    </div>
  );
}
