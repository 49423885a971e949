import type { LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components/Button';
import styles from './button.module.css';

export interface ButtonProps extends Omit<AriaButtonProps, 'children' | 'className'> {
  variant?: 'secondary' | 'primary' | 'danger' | 'ghost' | 'link';
  /** `field` is as tall as a text field. */
  size?: 'control' | 'field';
  icon?: LucideIcon;
  className?: string;
  children?: ReactNode;
  ref?: Ref<HTMLButtonElement>;
}

export function Button({
  variant = 'secondary',
  size = 'control',
  icon: Icon,
  className = '',
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <AriaButton {...props} className={`${styles.button} ${className}`} data-variant={variant} data-size={size}>
      {Icon && <Icon aria-hidden />}
      {children}
    </AriaButton>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, variant = 'ghost', className = '', ...props }: IconButtonProps): ReactNode {
  return (
    <Button
      {...props}
      variant={variant}
      aria-label={label}
      className={`${styles.square} ${className}`}
      render={(domProps) => <button {...domProps} title={label} />}
    />
  );
}

export function LinkButton(props: Omit<ButtonProps, 'variant'>): ReactNode {
  return <Button {...props} variant="link" />;
}
