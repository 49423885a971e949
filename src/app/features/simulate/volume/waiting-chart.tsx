import { type ReactNode, useEffect, useRef } from 'react';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Curve } from '../../../../core/scenario/volume/results/waiting-curve.ts';
import { formatCount } from '../../../../core/wording.ts';
import { useTheme } from '../../../shell/theme.ts';
import { formatTime } from '../format.ts';
import styles from './volume.module.css';

const LEGEND_HEIGHT = 24;
const WHOLE_STEPS = Array.from({ length: 9 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 2 });

function optionsFor(host: HTMLElement, axis: Curve['axis']): UPlot.Options {
  // A canvas cannot read a custom property, so the host's own colours stand in for the tokens.
  const colour = (property: 'color' | 'accentColor' | 'caretColor' | 'outlineColor') => (): string =>
    getComputedStyle(host)[property];
  const rule = { stroke: colour('outlineColor'), width: 1 };
  const scale = {
    stroke: colour('color'),
    font: `11px ${getComputedStyle(host).fontFamily}`,
    grid: rule,
    ticks: { show: false },
  };
  const counting = {
    ...scale,
    incrs: WHOLE_STEPS,
    values: (_: UPlot, ticks: number[]) => ticks.map((tick) => compact.format(tick)),
  };
  const value = (_: UPlot, count: number | null): string => (count === null ? '' : formatCount(count));
  const line = { width: 2, paths: UPlot.paths.stepped!({ align: 1 }), points: { show: false }, value };
  const isTimed = axis === 'time';
  return {
    width: 0,
    height: 0,
    ms: 1,
    padding: [8, 16, 0, 0],
    tzDate: (time) => UPlot.tzDate(new Date(time), 'Etc/UTC'),
    cursor: { y: false, drag: { x: false } },
    scales: { x: { time: isTimed }, y: { range: (_, __, most) => [0, Math.max(1, most * 1.05)] } },
    axes: [
      isTimed
        ? {
            ...scale,
            size: 22,
            space: 80,
            values: (_, ticks, __, ___, step) => ticks.map((tick) => tickText(tick, step)),
          }
        : { ...counting, size: 22 },
      { ...counting, size: 48, space: 24 },
    ],
    series: [
      isTimed
        ? { label: 'Time', value: (_, time: number | null) => (time === null ? '' : formatTime(time)) }
        : { label: 'Event', value },
      { ...line, label: 'Waiting instances', stroke: colour('accentColor') },
      { ...line, label: 'Held messages', stroke: colour('caretColor'), dash: [6, 4] },
    ],
  };
}

function tickText(time: number, step: number): string {
  const text = new Date(time).toISOString();
  return step >= 86_400_000 || time % 86_400_000 === 0 ? text.slice(0, 10) : text.slice(11, step < 60_000 ? 19 : 16);
}

export function WaitingChart({ curve: { axis, x, waiting, held } }: { curve: Curve }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const chart = useRef<UPlot>(null);
  const theme = useTheme();

  useEffect(() => {
    const element = host.current!;
    const plot = (chart.current = new UPlot(optionsFor(element, axis), [[], [], []], element));
    const resizing = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: Math.max(40, element.clientHeight - LEGEND_HEIGHT) }),
    );
    resizing.observe(element);
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    const repaint = (): void => plot.redraw();
    scheme.addEventListener('change', repaint);
    return () => {
      scheme.removeEventListener('change', repaint);
      resizing.disconnect();
      plot.destroy();
    };
  }, [axis]);
  useEffect(() => chart.current!.setData([x, waiting, held]), [axis, x, waiting, held, theme]);

  const told = (counts: number[]): string =>
    `at most ${formatCount(Math.max(...counts))}, now ${formatCount(counts.at(-1)!)}`;
  const label = `Waiting instances over ${axis}: ${told(waiting)}. Held messages: ${told(held)}.`;
  return <div ref={host} role="img" aria-label={label} className={styles.chart} />;
}
