import { ChevronRight, Link2 } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { initiatorsOf } from '../../../../core/project/correlation/advanced-mode.ts';
import type { Correlation } from '../../../../core/project/diagram.ts';
import { labelOf, roleOf } from '../../../../core/project/elements.ts';
import { counted } from '../../../../core/wording.ts';
import { LinkButton } from '../../../ui/button.tsx';
import { keyColor, keyLook } from '../../../ui/key-color.ts';
import { RoleBadge } from '../../../ui/role-badge.tsx';
import { reveal } from '../../../workspace/navigation.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import { Sentence } from '../../correlation-dialog/sentence.tsx';
import { Section, type SectionProps } from '../section.tsx';
import styles from './correlations-section.module.css';

const CorrelationDialog = lazy(async () => ({
  default: (await import('../../correlation-dialog/correlation-dialog.tsx')).CorrelationDialog,
}));

function SetBy({ placed, use }: SectionProps & { use: Correlation }): ReactNode {
  if (use.mode !== 'match') return null;
  const [first, ...others] = initiatorsOf(placed, use.key);
  if (!first)
    return (
      placed.node.correlations.some(({ key, mode }) => key === use.key && mode !== 'match') || (
        <span>no other step sets it</span>
      )
    );
  return (
    <span>
      set by <LinkButton onPress={() => reveal(first.file, first.node.id)}>{labelOf(first.node)}</LinkButton>
      {others.length > 0 && ` and ${others.length} more`}
    </span>
  );
}

export function CorrelationsSection({ placed }: SectionProps): ReactNode {
  const catalogue = useWorkspace((state) => state.project.catalogue);
  const [isOpen, setOpen] = useState(false);
  const { correlations } = placed.node;
  if (!roleOf(placed.node)) return null;
  const [first] = correlations;
  const count = new Set(correlations.map(({ key }) => key)).size;
  return (
    <Section>
      <div
        className={styles.opener}
        data-key-color={first ? keyColor(catalogue, first.key) : 0}
        data-defined={Boolean(first)}
      >
        <span className={styles.icon}>
          <Link2 aria-hidden />
        </span>
        <LinkButton className={styles.link} aria-haspopup="dialog" onPress={() => setOpen(true)}>
          Correlations
        </LinkButton>
        <span className={styles.count}>{count === 0 ? 'None yet' : counted(count, 'key')}</span>
        <ChevronRight aria-hidden />
      </div>
      <p className={styles.sentence}>
        <Sentence catalogue={catalogue} placed={placed} />
      </p>
      {correlations.map((use, index) => (
        <div key={index} className={styles.use}>
          <RoleBadge mode={use.mode} {...keyLook(catalogue, use.key)} />
          <SetBy placed={placed} use={use} />
        </div>
      ))}
      <Suspense>{isOpen && <CorrelationDialog placed={placed} onClose={() => setOpen(false)} />}</Suspense>
    </Section>
  );
}
