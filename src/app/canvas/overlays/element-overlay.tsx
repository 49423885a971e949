import { is } from 'bpmn-js/lib/util/ModelUtil';
import { Check, CircleDot, CirclePause, CirclePlay, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Catalogue } from '../../../core/project/catalogue.ts';
import type { Correlation } from '../../../core/project/diagram.ts';
import { keyLook } from '../../ui/key-color.ts';
import { Pill } from '../../ui/pill.tsx';
import { RoleBadge } from '../../ui/role-badge.tsx';
import { STATES } from '../../ui/state-pill.tsx';
import type { Tone } from '../../ui/tone.ts';
import { reveal, showBottomTab } from '../../workspace/navigation.ts';
import type { Decoration } from '../decorations.ts';
import type { Element } from '../services.ts';
import styles from './overlays.module.css';
import { badgePlace, boxOf } from './placement.ts';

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
  element: Element;
  catalogue: Catalogue;
  correlations?: Correlation[];
  decorations?: Decoration[];
}

export function ElementOverlay({
  element,
  catalogue,
  correlations = [],
  decorations = [],
}: ElementOverlayProps): ReactNode {
  const { x, y, width, height } = boxOf(element);
  const place = element.waypoints ? undefined : badgePlace(element);
  const counts = decorations
    .filter((decoration) => decoration.kind === 'count')
    .map(({ text, tone }, index) => (
      <Pill key={index} tone={tone} icon={COUNT_ICONS[tone]}>
        {text}
      </Pill>
    ));
  // An event or gateway has its label where a task has its counts.
  const countsAtCorner = !place || is(element, 'bpmn:Activity');

  return (
    <div className={styles.element} style={{ left: x, top: y, width, height }} data-overlay-of={element.id}>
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
