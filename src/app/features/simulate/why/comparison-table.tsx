import { Equal, EqualApproximately, EqualNot, type LucideIcon, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Comparison } from '../../../../core/engine/explain/explanation.ts';
import table from '../../../ui/table.module.css';
import type { Tone } from '../../../ui/tone.ts';
import { NEAR_MISS_NAMES } from './near-misses.tsx';
import styles from './why.module.css';

const VERDICTS: Record<Comparison['verdict'], { label: string; tone: Tone; icon: LucideIcon }> = {
  equal: { label: 'Equal', tone: 'success', icon: Equal },
  near: { label: 'Nearly', tone: 'warning', icon: EqualApproximately },
  differs: { label: 'Differs', tone: 'danger', icon: EqualNot },
  missing: { label: 'Missing', tone: 'neutral', icon: Minus },
  'wrong-type': { label: 'Wrong type', tone: 'danger', icon: EqualNot },
  unset: { label: 'Not set', tone: 'danger', icon: Minus },
};

const NOTHING = <span style={{ whiteSpace: 'nowrap' }}>nothing</span>;

interface ComparisonTableProps {
  label: string;
  groups: { heading: ReactNode; comparisons: Comparison[] }[];
}

/** What a receiver expects against what a message has, per property. */
export function ComparisonTable({ label, groups }: ComparisonTableProps): ReactNode {
  if (!groups.length) return null;
  return (
    <div className={table.frame}>
      <table aria-label={label} className={`${table.table} ${styles.comparisons}`}>
        <thead>
          <tr>
            {[label, 'Property', 'Expected', 'Actual', 'Result'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {groups.map(({ heading, comparisons }, group) => (
          <tbody key={group}>
            {comparisons.map(({ property, expected, actual, verdict, spellings }, at) => {
              const { label: result, tone, icon: Icon } = VERDICTS[verdict];
              return (
                <tr key={at} data-tone={tone} data-verdict={verdict}>
                  {at === 0 && (
                    <th scope="rowgroup" rowSpan={comparisons.length}>
                      {heading}
                    </th>
                  )}
                  <td>{property}</td>
                  <td>{expected === undefined ? NOTHING : <code>{expected}</code>}</td>
                  <td>{actual === undefined ? NOTHING : <code>{actual}</code>}</td>
                  <td>
                    <span className={styles.result}>
                      <Icon aria-hidden />
                      {spellings.length === 1 ? NEAR_MISS_NAMES[spellings[0]!] : result}
                    </span>
                  </td>
                </tr>
              );
            })}
          </tbody>
        ))}
      </table>
    </div>
  );
}
