import type { ReactNode } from 'react';
import { FieldError } from 'react-aria-components/FieldError';
import { Label } from 'react-aria-components/Label';
import { Text } from 'react-aria-components/Text';
import styles from './field.module.css';

export interface FieldProps {
  label: string;
  /** `beside` puts the label in a column to the left; `hidden` keeps it for screen readers only. */
  labelPlacement?: 'above' | 'beside' | 'hidden';
  size?: 'control' | 'field';
  description?: ReactNode;
  error?: string;
  isDisabled?: boolean;
  className?: string;
}

/** The props that a field's react-aria root takes. */
export function fieldRoot({
  labelPlacement = 'above',
  size = 'field',
  error,
  isDisabled,
  className = '',
}: FieldProps): {
  className: string;
  isInvalid: boolean;
  isDisabled: boolean | undefined;
  validationBehavior: 'aria';
  'data-label': string;
  'data-size': string;
} {
  return {
    className: `${styles.field} ${className}`,
    isInvalid: Boolean(error),
    isDisabled,
    validationBehavior: 'aria',
    'data-label': labelPlacement,
    'data-size': size,
  };
}

/** The label before a control, and the description and error after it. */
export function FieldParts({ label, description, error, children }: FieldProps & { children: ReactNode }): ReactNode {
  return (
    <>
      <Label className={styles.label}>{label}</Label>
      {children}
      {description && (
        <Text slot="description" className={styles.description}>
          {description}
        </Text>
      )}
      <FieldError className={styles.error}>{error}</FieldError>
    </>
  );
}
