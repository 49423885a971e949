import { Hourglass } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { animateFlow, type ElementClick, onElementClick } from '../../../canvas/signals.ts';
import { ContextMenu } from '../../../ui/menu.tsx';
import { SPEEDS } from '../../../worker/simulation/status.ts';
import { showList } from '../lists/filters.ts';
import { type RunState, useRun } from '../run/store.ts';
import { selectInRun } from '../selection.ts';
import { breakpointAction, labelAt } from '../toolbar/breakpoints.ts';
import { useRunDecorations } from './use-run-decorations.ts';

const DOT_MILLISECONDS = 350;
/** What happened at once is shown one flow after another, within this time. */
const TRAIL_MILLISECONDS = 1200;

function showChange({ motions, speed, hit }: RunState, before: RunState): void {
  if (motions === before.motions) return;
  const milliseconds = Math.max(DOT_MILLISECONDS, SPEEDS[speed] * 0.9);
  const gap = speed === 'instant' ? Math.min(DOT_MILLISECONDS, TRAIL_MILLISECONDS / motions.length) : 0;
  for (const [at, motion] of motions.entries()) setTimeout(() => animateFlow({ ...motion, milliseconds }), at * gap);

  if (!hit || hit.text === before.hit?.text) return;
  selectInRun(hit.message ? { kind: 'message', number: hit.message } : { kind: 'instance', instance: hit.instance! });
}

/** Shows the run on the canvas, and answers a right-click there. */
export function CanvasLink(): ReactNode {
  const [click, setClick] = useState<ElementClick>();
  useRunDecorations();
  useEffect(() => useRun.subscribe(showChange), []);
  useEffect(() => onElementClick((event) => event.button === 'secondary' && setClick(event)), []);

  const at = click && { file: click.file, element: click.element };
  const breakpoint = at && breakpointAction(at);
  if (!breakpoint) return null;
  const showWaits = (): void => showList('waiting', { search: labelAt(at) });
  return (
    <ContextMenu
      label="Element"
      at={click!}
      items={[breakpoint, { label: 'Show what waits here', icon: Hourglass, onAction: showWaits }]}
      onClose={() => setClick(undefined)}
    />
  );
}
