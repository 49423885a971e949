import type { ReactNode } from 'react';
import { readCondition } from '../../../../core/expressions/condition.ts';
import { LANGUAGE_URIS, feel, type Expression } from '../../../../core/expressions/expression.ts';
import { definitionOf } from '../../../../core/project/catalogue.ts';
import { variablesOf } from '../../../../core/project/correlation/variables.ts';
import type { Condition } from '../../../../core/project/diagram.ts';
import { messagesOf, type PlacedNode } from '../../../../core/project/elements.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import { ExpressionField, type ExpressionFieldProps } from '../../expression-builder/expression-field.tsx';
import type { Saved } from '../edit-element.ts';
import { useTyped } from './use-typed.ts';

interface SavedProps<Value> extends Pick<ExpressionFieldProps, 'label' | 'labelPlacement' | 'placeholder'> {
  placed: PlacedNode;
  value: Value | undefined;
  /** An empty field saves `undefined`. Broken text is saved as it is. */
  onSave: (value: Value | undefined) => Saved;
}

interface SavedExpressionProps extends SavedProps<Expression> {
  /** It sees the message that the node has received. */
  readsPayload?: boolean;
  /** Shown in place of a syntax error, until the text is changed. */
  note?: string;
}

export function SavedExpression({
  placed,
  value = feel(''),
  onSave,
  readsPayload,
  note,
  ...field
}: SavedExpressionProps): ReactNode {
  const catalogue = useWorkspace((state) => state.project.catalogue);
  const typed = useTyped({
    label: field.label,
    value,
    onSave: (expression) => onSave(expression.text.trim() ? expression : undefined),
  });
  const [message] = readsPayload ? messagesOf(placed.node) : [];
  const description = typed.value === value ? note : undefined;
  return (
    <ExpressionField
      {...field}
      compact
      description={description}
      hideSyntaxError={Boolean(description)}
      value={typed.value}
      onChange={typed.onChange}
      onCommit={typed.onBlur}
      context={{
        definition: message && definitionOf(catalogue, message.kind, message.name),
        variables: variablesOf(catalogue, placed),
      }}
    />
  );
}

/** A condition in another language shows as the FEEL that it is read as, and stays as it is in the file until edited. */
export function SavedCondition({ value, onSave, ...field }: SavedProps<Condition>): ReactNode {
  const text = value?.text.trim() ?? '';
  const read = value && readCondition(value);
  const unread = text ? 'This cannot be read as FEEL. Rewrite it, and a simulation can use it.' : undefined;
  return (
    <SavedExpression
      {...field}
      value={read ?? feel(text)}
      note={read ? (read.text === text ? undefined : `Read from ${text}`) : unread}
      onSave={(expression) => onSave(expression && { text: expression.text, language: LANGUAGE_URIS.feel })}
    />
  );
}
