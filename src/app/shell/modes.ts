import { PenTool, Play, ShieldCheck } from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import type { Option } from '../ui/option-list.tsx';
import type { Mode } from '../workspace/store.ts';
import { DesignMode } from './design-mode.tsx';

const SimulateMode = lazy(async () => ({
  default: (await import('../features/simulate/simulate-mode.tsx')).SimulateMode,
}));

const VerifyMode = lazy(async () => ({ default: (await import('../features/verify/verify-mode.tsx')).VerifyMode }));

/** Each page renders a `Workbench`. */
export const MODES: (Option<Mode> & { page: ComponentType })[] = [
  { id: 'design', label: 'Design', icon: PenTool, page: DesignMode },
  { id: 'simulate', label: 'Simulate', icon: Play, page: SimulateMode },
  { id: 'verify', label: 'Verify', icon: ShieldCheck, page: VerifyMode },
];
