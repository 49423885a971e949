import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';

type Render = (close: () => void) => ReactNode;

const useDialog = create<{ render?: Render }>(() => ({}));

const close = (): void => useDialog.setState({ render: undefined });

/** A dialog belongs to the page, because the row that opens it may be gone before it closes. */
export const showDialog = (render: Render): void => useDialog.setState({ render });

export function RunDialogs(): ReactNode {
  useEffect(() => close, []);
  return useDialog().render?.(close);
}
