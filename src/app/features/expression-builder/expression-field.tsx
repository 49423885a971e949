import { SquareFunction } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Input } from 'react-aria-components/Input';
import { TextField } from 'react-aria-components/TextField';
import type { Expression } from '../../../core/expressions/expression.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import field from '../../ui/field.module.css';
import { FieldParts, type FieldProps, fieldRoot } from '../../ui/field.tsx';
import { Tag } from '../../ui/pill.tsx';
import { ExpressionBuilder, LANGUAGE_NAMES } from './expression-builder.tsx';
import {
  type ExpressionContext,
  languageOf,
  useSampleTree,
  useSyntaxFault,
  withNamespaces,
} from './expression-context.ts';
import styles from './expression-field.module.css';

export interface ExpressionFieldProps extends FieldProps {
  value: Expression;
  onChange: (value: Expression) => void;
  /** The user has finished: on leaving the field, on Enter, and on the builder's OK. */
  onCommit?: (value: Expression) => void;
  onFocus?: () => void;
  onBlur?: () => void;
  context?: ExpressionContext;
  placeholder?: string;
  /** The builder's button shows only its icon. */
  compact?: boolean;
  /** For a caller that shows the syntax error itself, or has something better to say. */
  hideSyntaxError?: boolean;
}

export function ExpressionField(props: ExpressionFieldProps): ReactNode {
  const {
    label,
    value,
    onChange,
    onCommit,
    onFocus,
    onBlur,
    context = {},
    placeholder,
    compact,
    size = 'field',
  } = props;
  const [isBuilding, setBuilding] = useState(false);
  const { roots } = useSampleTree(context);
  const fault = useSyntaxFault(value);
  const syntaxError = fault && !props.hideSyntaxError ? `Not valid: ${fault.text}` : undefined;
  const parts = { ...props, error: props.error ?? syntaxError };
  const isInvalid = Boolean(parts.error) || Boolean(fault);
  const opener = { icon: SquareFunction, size, isDisabled: props.isDisabled, onPress: () => setBuilding(true) };

  function type(text: string): void {
    const language = context.definition?.format === 'xml' ? languageOf(text, value.language) : value.language;
    onChange(withNamespaces({ ...value, text, language }, roots));
  }

  return (
    <>
      <TextField
        {...fieldRoot(parts)}
        isInvalid={isInvalid}
        value={value.text}
        onChange={type}
        onFocus={onFocus}
        onBlur={() => {
          onCommit?.(value);
          onBlur?.();
        }}
        onKeyDown={(event) => {
          if (event.key === 'Enter') onCommit?.(value);
          event.continuePropagation();
        }}
        autoComplete="off"
      >
        <FieldParts {...parts}>
          <div className={styles.row} data-compact={compact || undefined}>
            <div className={`${field.box} ${styles.box}`} data-invalid={isInvalid || undefined}>
              <Input className={field.mono} placeholder={placeholder} spellCheck={false} />
              <Tag>{LANGUAGE_NAMES[value.language]}</Tag>
            </div>
            {compact ? (
              <IconButton {...opener} variant="secondary" label={`Expression Builder for ${label}`} />
            ) : (
              <Button {...opener}>Expression Builder</Button>
            )}
          </div>
        </FieldParts>
      </TextField>
      {isBuilding && (
        <ExpressionBuilder
          label={label}
          initial={value}
          context={context}
          onClose={() => setBuilding(false)}
          onSubmit={(expression) => {
            setBuilding(false);
            onChange(expression);
            onCommit?.(expression);
          }}
        />
      )}
    </>
  );
}
