import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { type Item, itemsOf } from '../../../core/project/usages.ts';
import { counted } from '../../../core/wording.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { useWorkspace } from '../../workspace/store.ts';
import { ITEM_KINDS } from './item-kinds.ts';
import { useStructure } from './store.ts';
import { UsageList } from './usage-list.tsx';
import { usageRowsOf } from './usage-rows.ts';
import styles from './usages.module.css';

const HOW_TO_USE: Record<Item['kind'], string> = {
  key: 'Select an element that sends or receives, and open Correlations in its Implementation tab.',
  property: 'Make it part of a correlation key.',
  message: 'Choose it in the Implementation tab of an element that sends or receives.',
  signal: 'Choose it in the Implementation tab of a signal event.',
  conversation: 'Choose it in the Implementation tab of an element that sends or receives.',
};

export function Usages(): ReactNode {
  const project = useDeferredValue(useWorkspace((workspace) => workspace.project));
  const item = useStructure((structure) => structure.item);
  const rows = useMemo(() => (item ? usageRowsOf(project, item) : []), [project, item]);
  const named = item && itemsOf(project, item.kind).find(({ id }) => id === item.id);
  if (!named) {
    return (
      <EmptyState title="Nothing is selected">
        Select a key, property, message, signal or conversation in Structure to see where it is used.
      </EmptyState>
    );
  }
  if (rows.length === 0)
    return <EmptyState title={`Nothing uses ${named.name} yet`}>{HOW_TO_USE[item.kind]}</EmptyState>;
  const inScenarios = rows.filter(({ isScenario }) => isScenario).length;
  return (
    <>
      <p className={styles.heading}>
        {ITEM_KINDS[item.kind].title} <b>{named.name}</b>: {counted(rows.length - inScenarios, 'use')}
        {inScenarios > 0 && `, and ${inScenarios} in scenarios`}
        {named.origin && ` · imported from ${named.origin}`}
      </p>
      <UsageList rows={rows} />
    </>
  );
}
