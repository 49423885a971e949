import type { ReactNode } from 'react';
import { PanelHeader } from '../../../ui/panel-header.tsx';

export function Composer(): ReactNode {
  return <PanelHeader title="Send message" />;
}
