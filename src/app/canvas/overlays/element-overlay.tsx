import { Check, CircleDot, CirclePause, CirclePlay, type LucideIcon, TriangleAlert } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Catalogue } from '../../../core/project/catalogue.ts';
import type { Correlation } from '../../../core/project/diagram.ts';
import { isSame } from '../../../core/project/same.ts';
import { keyLook } from '../../ui/key-color.ts';
import { Pill } from '../../ui/pill.tsx';
import { RoleBadge } from '../../ui/role-badge.tsx';
import { STATES } from '../../ui/state-pill.tsx';
import type { Tone } from '../../ui/tone.ts';
import { reveal, showBottomTab } from '../../workspace/navigation.ts';
import type { Decoration } from '../decorations.ts';
import styles from './overlays.module.css';
import type { Anchor } from './placement.ts';

const COUNT_ICONS: Record<Tone, LucideIcon> = {
  neutral: CircleDot,
  accent: CirclePlay,
  success: Check,
  warning: CirclePause,
  danger: TriangleAlert,
};

function ProblemMarker({ decorations }: { decorations: Decoration[] }): ReactNode {
  const problems = decorations.filter((decoration) => decoration.kind === 'problem');
  const worst = ['error', 'warning', 'info'].flatMap((wanted) =>
    problems.filter(({ severity }) => severity === wanted),
  )[0];
  if (!worst) return null;
  const { label, tone, icon: Icon } = STATES[worst.severity];
  return (
    <button
      type="button"
      tabIndex={-1}
      className={styles.problem}
      data-tone={tone}
      aria-label={`${label}: ${worst.text}`}
      title={problems.map(({ text }) => text).join('\n')}
      onClick={() => {
        reveal(worst.file, worst.element);
        showBottomTab('problems');
      }}
    >
      <Icon aria-hidden />
    </button>
  );
}

interface ElementOverlayProps {
  anchor: Anchor;
  catalogue: Catalogue;
  correlations?: Correlation[];
  decorations?: Decoration[];
}

function Overlay({
  anchor: { id, box, place, hasFreeCorner },
  catalogue,
  correlations = [],
  decorations = [],
}: ElementOverlayProps): ReactNode {
  const { x, y, width, height } = box;
  const counts = decorations
    .filter((decoration) => decoration.kind === 'count')
    .map(({ text, tone }, index) => (
      <Pill key={index} tone={tone} icon={COUNT_ICONS[tone]}>
        {text}
      </Pill>
    ));
  const countsAtCorner = !place || hasFreeCorner;

  return (
    <div className={styles.element} style={{ left: x, top: y, width, height }} data-overlay-of={id}>
      {place && (
        <div className={styles.badges} data-side={place.side} style={{ top: place.y - y }}>
          {correlations.map(({ key, mode }, index) => (
            <RoleBadge key={index} mode={mode} {...keyLook(catalogue, key)} />
          ))}
          {!countsAtCorner && counts}
        </div>
      )}
      {countsAtCorner && counts.length > 0 && <div className={place ? styles.counts : styles.flowCounts}>{counts}</div>}
      <ProblemMarker decorations={decorations} />
      {decorations.some(({ kind }) => kind === 'breakpoint') && (
        <span role="img" aria-label="Breakpoint" className={styles.breakpoint} />
      )}
    </div>
  );
}

/** An edit reads the whole diagram anew, and changes few of its overlays. */
export const ElementOverlay = memo(
  Overlay,
  ({ catalogue, ...before }, { catalogue: current, ...now }) => catalogue === current && isSame(before, now),
);
