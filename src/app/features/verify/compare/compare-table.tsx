import { EqualNot } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ComparedMessage, Difference } from '../../../../core/analysis/compare/compare.ts';
import { instanceNameIn } from '../../../../core/engine/place.ts';
import { ruleSetOf } from '../../../../core/engine/routing/rule-sets.ts';
import { capitalized, formatCount } from '../../../../core/wording.ts';
import { LinkButton } from '../../../ui/button.tsx';
import { KeyChip } from '../../../ui/key-chip.tsx';
import { keyLook } from '../../../ui/key-color.ts';
import { StatePill } from '../../../ui/state-pill.tsx';
import type { ComparisonTable } from '../../../worker/verify/service.ts';
import { attempt } from '../../../workspace/notices.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import { pillOf } from '../../simulate/lists/message-states.ts';
import { openInSimulate } from '../../simulate/open-in-simulate.ts';
import { Mark } from '../mark.tsx';
import styles from './compare.module.css';

const PAGE = 100;

export function CompareTable({ file, comparison }: { file: string; comparison: ComparisonTable }): ReactNode {
  const { verdicts, messages, differences } = comparison;
  const catalogue = useWorkspace(({ project }) => project.catalogue);
  const [count, setCount] = useState(PAGE);
  const byMessage = Map.groupBy(differences, ({ message }) => message);
  const first = differences[0]?.message;
  // A first difference is never hidden among the rows that are not shown yet.
  const rows = [...messages.entries()].filter(([at]) => at < count || byMessage.get(at + 1)?.some((one) => one.first));

  return (
    <div role="group" aria-label="Messages by rule set" tabIndex={0} className={styles.scroller}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">Message</th>
            {verdicts.map(({ rules }, at) => (
              <th key={rules} scope="col">
                {ruleSetOf(rules).label} {at === 0 && <small>baseline</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([at, { name, id, keys, outcomes }]) => (
            <tr key={at} data-first={at + 1 === first || undefined}>
              <th scope="row">
                <div className={styles.message}>
                  <small>{at + 1}</small>
                  <div>
                    <div>
                      {name} <small>{id}</small>
                    </div>
                    {keys[0] && (
                      <div className={styles.key}>
                        <KeyChip compact {...keyLook(catalogue, keys[0].key)} /> <code>{keys[0].text}</code>
                      </div>
                    )}
                  </div>
                  {at + 1 === first && <span className={styles.first}>First difference</span>}
                </div>
              </th>
              {verdicts.map(({ rules }) => (
                <Cell
                  key={rules}
                  outcome={outcomes[rules]}
                  difference={byMessage.get(at + 1)?.find((one) => one.rules === rules)}
                />
              ))}
            </tr>
          ))}
          {rows.length < messages.length && (
            <tr>
              <td colSpan={verdicts.length + 1}>
                <LinkButton onPress={() => setCount(count + PAGE)}>
                  Show more of {formatCount(messages.length)} messages
                </LinkButton>
              </td>
            </tr>
          )}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Scenario result</th>
            {verdicts.map(({ rules, failures: [failure] }) => (
              <td key={rules}>
                <LinkButton onPress={() => attempt(() => openInSimulate({ file, rules, line: failure?.line }))}>
                  <Mark isGood={!failure}>{failure ? `Fails at line ${failure.line}` : 'Passes'}</Mark>
                </LinkButton>
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

type Outcome = ComparedMessage['outcomes'][string];

function detailOf({ to, wasHeld, reason, state }: NonNullable<Outcome>): string {
  const instances = to.map(instanceNameIn).join(', ');
  if (instances) return wasHeld ? `Held first, then ${instances}` : instances;
  return state === 'sent' ? 'Left the project' : capitalized(reason?.replaceAll('-', ' ') ?? '');
}

function Cell({ outcome, difference }: { outcome: Outcome; difference: Difference | undefined }): ReactNode {
  const causes = difference?.causes.map(
    ({ question, answer, assumed }) => `${question}: ${answer}${assumed ? ' (an assumption)' : ''}.`,
  );
  return (
    <td
      title={[outcome?.text, ...(causes ?? [])].filter(Boolean).join('\n')}
      data-differs={!!difference || undefined}
      data-first={difference?.first || undefined}
    >
      <div className={styles.state}>
        {outcome ? <StatePill state={pillOf(outcome.state)} /> : 'Never sent'}
        {difference && <EqualNot role="img" aria-label="Differs from Safe" />}
      </div>
      {outcome && <p>{detailOf(outcome)}</p>}
    </td>
  );
}
