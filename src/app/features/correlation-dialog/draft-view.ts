import { type Catalogue, definitionOf } from '../../../core/project/catalogue.ts';
import { type AliasRow, aliasRowsOf } from '../../../core/project/correlation/aliases.ts';
import { resolveDraft, unlessBlank } from '../../../core/project/correlation/draft-edit.ts';
import { type Draft, messagesOfDraft } from '../../../core/project/correlation/draft.ts';
import { type AliasSource, readAlias, type Reading } from '../../../core/project/correlation/reading.ts';
import { type PlacedNode, roleOf } from '../../../core/project/elements.ts';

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

export function viewOf(draft: Draft, chosenSample: number): DraftView {
  const { catalogue, node } = resolveDraft(draft);
  const [message] = messagesOfDraft(draft);
  const definition = message && definitionOf(catalogue, message.kind, message.name);
  const sampleIndex = chosenSample < (definition?.samples.length ?? 0) ? chosenSample : 0;
  const source = { role: roleOf(node), definition, sample: definition?.samples[sampleIndex] };
  const rows = aliasRowsOf(draft).map((row) => {
    const expression = unlessBlank(row.expression) ?? (row.place === 'element' ? row.inherited : undefined);
    return { ...row, reading: readAlias(source, expression, row.property.type) };
  });
  return { ...source, draft, catalogue, placed: { ...draft.placed, node }, rows, sampleIndex };
}
