import type { ReactNode } from 'react';
import type { Expression } from '../../../core/expressions/expression.ts';
import { readSample, type SampleSource } from '../../../core/project/sample.ts';
import type { PropertyType } from '../../../core/values/property-type.ts';
import { Callout } from '../../ui/callout.tsx';
import { CodeValue } from '../../ui/code-value.tsx';
import { useFormat } from './use-format.ts';

interface SampleValueProps {
  definition: SampleSource;
  sample: string;
  expression: Expression;
  type: PropertyType;
}

/** An alias's value on a sample, or why it has none. */
export function SampleValue({ definition, sample, expression, type }: SampleValueProps): ReactNode {
  const hasFormat = useFormat(definition.format);
  const hasLanguage = useFormat(expression.language === 'xpath' ? 'xml' : 'json');
  if (!hasFormat || !hasLanguage) return null;
  const result = readSample(definition, sample, expression, type);
  if ('reason' in result) {
    return (
      <Callout
        role="status"
        label="Value on the sample"
        tone={result.reason === 'missing-value' ? 'warning' : 'danger'}
      >
        {result.text}
      </Callout>
    );
  }
  return (
    <Callout role="status" label="Value on the sample" tone="success" aside={`Valid ${type}`}>
      Value on the sample <CodeValue text={result.value} type={type} />
    </Callout>
  );
}
