import type { ReactNode } from 'react';
import { type Expression, feel } from '../../../core/expressions/expression.ts';
import type { MessageDefinition } from '../../../core/project/catalogue.ts';
import type { Draft } from '../../../core/project/correlation/draft.ts';
import { variablesOf } from '../../../core/project/correlation/variables.ts';
import type { PropertyType } from '../../../core/values/property-type.ts';
import type { FieldProps } from '../../ui/field.tsx';
import { ExpressionField } from '../expression-builder/expression-field.tsx';
import type { DraftView } from './draft-view.ts';

export const emptyAlias = (definition: MessageDefinition | undefined): Expression => ({
  text: '',
  language: definition?.format === 'xml' ? 'xpath' : 'feel',
});

interface Props extends FieldProps {
  value: Expression | undefined;
  type: PropertyType | undefined;
  onChange: (expression: Expression) => void;
}

export function AliasField({ view, type, value, ...field }: Props & { view: DraftView }): ReactNode {
  const { definition, sample, role, catalogue, placed } = view;
  const messageOnly = role === 'receiver';
  const shown = value ?? emptyAlias(definition);
  return (
    <ExpressionField
      {...field}
      value={shown}
      hideSyntaxError={type !== undefined}
      placeholder={shown.language === 'xpath' ? '/element/@attribute' : 'payload.field'}
      context={{ definition, sample, type, messageOnly, variables: messageOnly ? [] : variablesOf(catalogue, placed) }}
    />
  );
}

/** The instance's side of a data key. */
export function BindingField({ draft, type, value = feel(''), ...field }: Props & { draft: Draft }): ReactNode {
  return (
    <ExpressionField
      {...field}
      value={value}
      placeholder="A variable"
      description={value.text.trim() ? undefined : 'Until this has a value, no message matches.'}
      context={{ type, variables: variablesOf(draft.catalogue, draft.placed) }}
    />
  );
}
