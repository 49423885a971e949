import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import type { HeatMeasure } from '../../../../core/scenario/volume/results/heat.ts';
import { formatCount } from '../../../../core/wording.ts';
import { setDecorations } from '../../../canvas/decorations.ts';
import type { Option } from '../../../ui/option-list.tsx';
import { SegmentedControl } from '../../../ui/segmented-control.tsx';
import { useRun } from '../run/store.ts';
import { useRunQuery } from '../run/use-run-query.ts';
import styles from './volume.module.css';

const MEASURES: Option<HeatMeasure | 'off'>[] = [
  { id: 'off', label: 'Off' },
  { id: 'visits', label: 'Visits' },
  { id: 'waiting', label: 'Waiting' },
  { id: 'undelivered', label: 'Not delivered' },
];

const useMeasure = create<HeatMeasure | 'off'>(() => 'waiting');

/** The diagram has the heat map for as long as this is shown. */
export function HeatPicker(): ReactNode {
  const measure = useMeasure();
  // It costs as much as the table of outcomes does.
  const mustWait = useRun(({ work }) => work !== undefined) && measure === 'undelivered';
  const { data } = useRunQuery('heat', measure === 'off' || mustWait ? undefined : [measure]);
  const heat = measure === 'off' ? undefined : data;
  const hottest = heat?.[0];
  useEffect(() => {
    const shares = heat?.map(({ file, element, count }) => ({ file, element, share: count / heat[0]!.count }));
    setDecorations('run-heat', shares?.map((one) => ({ kind: 'heat', ...one })) ?? []);
    return () => setDecorations('run-heat', []);
  }, [heat]);
  return (
    <>
      <span className={styles.hint}>Heat map</span>
      <SegmentedControl
        label="Heat map"
        options={MEASURES}
        value={measure}
        onChange={(id) => useMeasure.setState(id, true)}
      />
      <span className={styles.hottest}>{hottest && `Most: ${formatCount(hottest.count)} at ${hottest.label}`}</span>
    </>
  );
}
