import type { Samples } from '../../../core/project/correlation/draft.ts';

/** The first text of a message's only sample chooses the format, so that pasted XML is not read as JSON. */
export function withSample(value: Samples, index: number, text: string): Samples {
  const samples = (value.samples.length > 0 ? value.samples : ['']).with(index, text);
  const isFirst = value.samples.every((sample) => !sample.trim());
  const format = isFirst && (/^\s*</.test(text) ? 'xml' : /^\s*[{[]/.test(text) && 'json');
  return { ...value, samples, format: format || value.format };
}
