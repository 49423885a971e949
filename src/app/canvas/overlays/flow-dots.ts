import type { BpmnModeler, Connection } from '../services.ts';
import type { FlowAnimation } from '../signals.ts';
import styles from './overlays.module.css';

const MOST_DOTS = 60;

export function sendDot(
  modeler: BpmnModeler,
  layer: HTMLElement,
  { flow, kind, milliseconds = 500 }: FlowAnimation,
): void {
  const connection = modeler.get('elementRegistry').get(flow) as Connection | undefined;
  const canvas = modeler.get('canvas');
  if (!connection?.waypoints || canvas.findRoot(connection) !== canvas.getRootElement()) return;
  if (layer.childElementCount >= MOST_DOTS) return;

  const dot = layer.appendChild(document.createElement('span'));
  dot.className = styles.dot!;
  dot.dataset.kind = kind;
  dot.style.offsetPath = `path("M${connection.waypoints.map(({ x, y }) => `${x} ${y}`).join('L')}")`;
  const frames = matchMedia('(prefers-reduced-motion: reduce)').matches
    ? { offsetDistance: ['50%', '50%'] }
    : { offsetDistance: ['0%', '100%'] };
  const animation = dot.animate(frames, { duration: milliseconds, easing: 'ease-in-out' });
  animation.onfinish = animation.oncancel = () => dot.remove();
}
