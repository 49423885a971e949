import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Samples } from '../../../core/project/correlation/draft.ts';
import { InputError } from '../../../core/input-error.ts';
import { PAYLOAD_FORMATS, parsePayload, type PayloadFormat } from '../../../core/values/payload.ts';
import { IconButton } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { SegmentedControl } from '../../ui/segmented-control.tsx';
import { Select } from '../../ui/select.tsx';
import { CodeEditor } from '../expression-builder/code-editor.tsx';
import { useFormat } from '../expression-builder/use-format.ts';
import styles from './correlation-dialog.module.css';
import { PairsField } from './pairs-field.tsx';
import { withSample } from './with-sample.ts';

export const FORMAT_NAMES: Record<PayloadFormat, string> = { json: 'JSON', xml: 'XML', email: 'E-mail' };

export const withoutBlankSamples = <Edited extends Samples>(edited: Edited): Edited => ({
  ...edited,
  samples: edited.samples.filter((sample) => sample.trim()),
});

function findSampleFault(format: PayloadFormat, sample: string): InputError | undefined {
  try {
    if (sample.trim()) parsePayload(format, sample);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

interface SampleChoiceProps {
  samples: readonly string[];
  index: number;
  onChoose: (index: number) => void;
}

export function SampleChoice({ samples, index, onChoose }: SampleChoiceProps): ReactNode {
  if (samples.length < 2) return null;
  const options = samples.map((_, at) => ({ id: String(at), label: `Sample ${at + 1}` }));
  return (
    <Select
      label="Sample"
      labelPlacement="hidden"
      size="control"
      className={styles.sampleSelect}
      options={options}
      value={String(index)}
      onChange={(id) => onChoose(Number(id))}
    />
  );
}

interface SamplesEditorProps extends Omit<SampleChoiceProps, 'samples'> {
  value: Samples;
  onChange: (value: Samples) => void;
  autoFocus?: boolean;
}

/** A sample that does not parse is flagged, and kept as it was typed. */
export function SamplesEditor({ value, onChange, index, onChoose, autoFocus }: SamplesEditorProps): ReactNode {
  const { format, sampleHeaders } = value;
  const samples = value.samples.length > 0 ? value.samples : [''];
  const sample = samples[index] ?? '';
  const fault = useFormat(format) ? findSampleFault(format, sample) : undefined;
  const show = (list: string[], chosen: number): void => {
    onChange({ ...value, samples: list });
    onChoose(chosen);
  };
  return (
    <div className={styles.stack}>
      <div className={styles.heading}>
        <h3>Samples</h3>
        <SampleChoice samples={samples} index={index} onChoose={onChoose} />
        <IconButton icon={Plus} label="Add sample" onPress={() => show([...samples, ''], samples.length)} />
        <IconButton
          icon={Trash2}
          label="Remove sample"
          isDisabled={value.samples.length === 0}
          onPress={() => show(samples.toSpliced(index, 1), Math.max(index - 1, 0))}
        />
        <SegmentedControl
          label="Format"
          options={PAYLOAD_FORMATS.map((id) => ({ id, label: FORMAT_NAMES[id] }))}
          value={format}
          onChange={(chosen) => onChange({ ...value, format: chosen })}
        />
      </div>
      <CodeEditor
        key={index}
        label="Sample payload"
        language={format}
        height={220}
        autoFocus={autoFocus}
        value={sample}
        markers={fault ? [{ text: fault.reason, line: fault.line }] : []}
        onChange={(text) => onChange(withSample(value, index, text))}
      />
      {fault && (
        <Callout tone="danger" role="status">
          The sample cannot be read: {fault.message}
        </Callout>
      )}
      <PairsField
        label="Sample headers"
        placeholder="JMSCorrelationID: 123"
        value={sampleHeaders}
        onChange={(pairs) => onChange({ ...value, sampleHeaders: pairs })}
      />
    </div>
  );
}
