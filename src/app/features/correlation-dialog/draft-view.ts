import { useMemo } from 'react';
import { type Catalogue, definitionOf } from '../../../core/project/catalogue.ts';
import { type AliasRow, aliasRowsOf } from '../../../core/project/correlation/aliases.ts';
import { resolveDraft, unlessBlank } from '../../../core/project/correlation/draft-edit.ts';
import { type Draft, messagesOfDraft } from '../../../core/project/correlation/draft.ts';
import type { AliasSource, Reading } from '../../../core/project/correlation/reading.ts';
import { type PlacedNode, roleOf } from '../../../core/project/elements.ts';
import { useReadings } from './use-readings.ts';

export interface RowView extends AliasRow {
  reading: Reading;
}

/** A draft with all that the dialog derives from it. `catalogue` and `placed` are as OK would leave them. */
export interface DraftView extends AliasSource {
  draft: Draft;
  catalogue: Catalogue;
  placed: PlacedNode;
  rows: RowView[];
  sampleIndex: number;
}

export interface DraftProps {
  view: DraftView;
  onChange: (draft: Draft) => void;
}

export function useDraftView(draft: Draft, chosenSample = 0): DraftView {
  const { catalogue, node } = useMemo(() => resolveDraft(draft), [draft]);
  const aliases = useMemo(() => aliasRowsOf(draft), [draft]);
  const [message] = messagesOfDraft(draft);
  const definition = message && definitionOf(catalogue, message.kind, message.name);
  const sampleIndex = chosenSample < (definition?.samples.length ?? 0) ? chosenSample : 0;
  const source = { role: roleOf(node), definition, sample: definition?.samples[sampleIndex] };
  const readings = useReadings(
    source,
    aliases.map(({ expression, place, inherited, property }) => ({
      expression: unlessBlank(expression) ?? (place === 'element' ? inherited : undefined),
      type: property.type,
    })),
  );
  const rows = aliases.map((row, index) => ({ ...row, reading: readings[index]! }));
  return { ...source, draft, catalogue, placed: { ...draft.placed, node }, rows, sampleIndex };
}
