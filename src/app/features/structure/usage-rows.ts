import { FlaskConical, type LucideIcon } from 'lucide-react';
import { labelOf, placeOf } from '../../../core/project/elements.ts';
import { stemOf } from '../../../core/project/paths.ts';
import type { Project } from '../../../core/project/project.ts';
import { scenarioUsagesOf } from '../../../core/project/refactor/scenario-edits.ts';
import { type Item, nameOfItem, usagesOf } from '../../../core/project/usages.ts';
import { elementIcon } from '../../ui/element-icon.ts';
import { openFile, reveal } from '../../workspace/navigation.ts';
import { ITEM_KINDS } from './item-kinds.ts';
import { selectItem } from './store.ts';

export interface UsageRow {
  icon: LucideIcon;
  label: string;
  role: string;
  place: string;
  isScenario?: boolean;
  jump: () => void;
}

export function usageRowsOf(project: Project, item: Item): UsageRow[] {
  const inModel = usagesOf(project, item).map((usage): UsageRow => {
    if ('item' in usage) {
      const { icon, title } = ITEM_KINDS[usage.item.kind];
      const label = nameOfItem(project.catalogue, usage.item);
      return { icon, label, role: usage.role, place: title, jump: () => selectItem(usage.item) };
    }
    const { file, node } = usage.placed;
    const place = `${placeOf(usage.placed)} · ${file}`;
    return {
      icon: elementIcon(node),
      label: labelOf(node),
      role: usage.role,
      place,
      jump: () => reveal(file, node.id),
    };
  });
  const { kind, id: name } = item;
  const inScenarios = kind === 'message' || kind === 'signal' ? scenarioUsagesOf(project, { kind, name }) : [];
  return [
    ...inModel,
    ...inScenarios.map(({ file, line, role }) => ({
      icon: FlaskConical,
      label: stemOf(file),
      role,
      place: `Line ${line} · ${file}`,
      isScenario: true,
      jump: () => openFile(file, line),
    })),
  ];
}
