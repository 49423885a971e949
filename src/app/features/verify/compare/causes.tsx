import type { ReactNode } from 'react';
import { ruleSetOf } from '../../../../core/engine/routing/rule-sets.ts';
import { Tag } from '../../../ui/pill.tsx';
import type { ComparisonTable } from '../../../worker/verify/service.ts';
import styles from './compare.module.css';

/** For each rule set, its first difference and the rules that caused it. */
export function Causes({ comparison: { differences } }: { comparison: ComparisonTable }): ReactNode {
  const firsts = differences.filter(({ first }) => first);
  return (
    <div role="group" aria-label="Causes" className={styles.causes}>
      {firsts.length > 0 && (
        <dl>
          {firsts.map(({ rules, message, text, causes }) => (
            <div key={rules}>
              <dt>
                {ruleSetOf(rules).label} {message && <small>at message {message}</small>}
              </dt>
              <dd>
                {message === undefined && <p>{text}</p>}
                {causes.map(({ question, answer, source, assumed }) => (
                  <p key={question}>
                    {question}: <strong>{answer}.</strong>{' '}
                    {assumed ? <Tag tone="warning">Assumption</Tag> : <small>{source}</small>}
                  </p>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      )}
      <small>
        {firsts.length === 0 && 'All rule sets route this scenario alike. '}
        Rule sets are models of each engine's documented routing, not the engines themselves.
      </small>
    </div>
  );
}
