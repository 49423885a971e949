import { type ReactNode, useMemo } from 'react';
import { acceptSuggestion, suggestionsFor } from '../../../core/project/correlation/suggestions.ts';
import { labelOf } from '../../../core/project/elements.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { ROLES } from '../../ui/role-badge.tsx';
import type { DraftProps } from './draft-view.ts';

export function Suggestions({ view: { draft, definition }, onChange }: DraftProps): ReactNode {
  const { correlations, partner } = draft;
  const suggestions = useMemo(() => (draft.correlations.length === 0 ? suggestionsFor(draft) : []), [draft]);
  if (partner && correlations.some(({ key }) => key === partner.key)) {
    const isDone = partner.placed.node.correlations.some(({ key }) => key === partner.key);
    return (
      !isDone && (
        <Callout tone="accent" role="note" label="Other element">
          OK also gives <b>{labelOf(partner.placed.node)}</b> this key, as {ROLES[partner.mode].label}, read with{' '}
          <code>{partner.alias.expression.text}</code>.
        </Callout>
      )
    );
  }
  return suggestions.map((suggestion) => {
    const { field, other } = suggestion;
    return (
      <Callout
        key={field.expression.text}
        tone="accent"
        role="note"
        label="Suggestion"
        aside={
          <Button
            aria-label={`Correlate by ${field.name}`}
            onPress={() => onChange(acceptSuggestion(draft, suggestion))}
          >
            Correlate
          </Button>
        }
      >
        The samples of <b>{other.message.name}</b> and <b>{definition?.name}</b> share <b>{field.name}</b>
        {field.value === other.field.value && (
          <>
            , with the value <code>{field.value}</code>
          </>
        )}
        .
      </Callout>
    );
  });
}
