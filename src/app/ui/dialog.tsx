import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components/Modal';
import { Button, IconButton } from './button.tsx';
import styles from './dialog.module.css';

interface DialogProps {
  title: string;
  subtitle?: ReactNode;
  /** In pixels; never wider than the window. */
  width?: number;
  /** Escape, Close and Cancel. A click beside the dialog does not close it, because that would lose its input. */
  onClose: () => void;
  /** With it the footer has Cancel and OK, and Enter in a field submits. */
  onSubmit?: () => void;
  submitLabel?: string;
  isSubmitDisabled?: boolean;
  isDestructive?: boolean;
  /** Why submitting did not work. */
  failure?: string;
  /** The start of the footer. */
  footer?: ReactNode;
  /** The body has no padding or gaps. */
  flush?: boolean;
  role?: 'dialog' | 'alertdialog';
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, subtitle, width = 440, onClose, onSubmit, submitLabel = 'OK', footer, children } = props;
  return (
    <ModalOverlay isOpen onOpenChange={onClose} className={styles.scrim}>
      <Modal className={styles.modal} style={{ width }}>
        <AriaDialog role={props.role} className={styles.dialog}>
          <form
            noValidate
            className={styles.dialog}
            onSubmit={(event) => {
              event.preventDefault();
              // React would carry the event through the portal to a dialog underneath.
              event.stopPropagation();
              onSubmit?.();
            }}
          >
            <div className={styles.header}>
              <div>
                <Heading slot="title" className={styles.title}>
                  {title}
                </Heading>
                {subtitle && <p className={styles.subtitle}>{subtitle}</p>}
              </div>
              <IconButton icon={X} label="Close" onPress={onClose} />
            </div>
            <div className={styles.body} data-flush={props.flush || undefined}>
              {children}
            </div>
            {props.failure && (
              <p role="alert" className={styles.failure}>
                {props.failure}
              </p>
            )}
            {(footer || onSubmit) && (
              <div className={styles.footer}>
                <div className={styles.footerStart}>{footer}</div>
                {onSubmit && (
                  <>
                    <Button size="field" className={styles.action} onPress={onClose}>
                      Cancel
                    </Button>
                    <Button
                      size="field"
                      className={styles.action}
                      type="submit"
                      variant={props.isDestructive ? 'danger' : 'primary'}
                      isDisabled={props.isSubmitDisabled}
                    >
                      {submitLabel}
                    </Button>
                  </>
                )}
              </div>
            )}
          </form>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface ConfirmDialogProps extends Pick<DialogProps, 'title' | 'isDestructive' | 'onClose' | 'children'> {
  confirmLabel: string;
  onConfirm: () => void;
}

export function ConfirmDialog({ confirmLabel, onConfirm, ...props }: ConfirmDialogProps): ReactNode {
  return <Dialog {...props} role="alertdialog" submitLabel={confirmLabel} onSubmit={onConfirm} />;
}
