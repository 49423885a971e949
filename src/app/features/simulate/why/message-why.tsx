import type { ReactNode } from 'react';
import type { AliasValue, Candidate, MessageExplanation } from '../../../../core/engine/explain/explanation.ts';
import { Button } from '../../../ui/button.tsx';
import { CodeValue } from '../../../ui/code-value.tsx';
import { formatTime } from '../format.ts';
import { act } from '../run/actions.ts';
import { tryTo } from '../run/session.ts';
import { ComparisonTable } from './comparison-table.tsx';
import { MessageActions } from './message-actions.tsx';
import { NearMisses } from './near-misses.tsx';
import { RunLink, Said, SaidTerm } from './said.tsx';
import { useExplanation } from './use-explanation.ts';
import { WhyFrame } from './why-frame.tsx';
import styles from './why.module.css';

const STANDINGS: Record<Candidate['standing'], string> = {
  received: 'at',
  waiting: 'at',
  'not-waiting': 'not at',
  ended: 'no longer at',
};

export function MessageWhy({ number }: { number: number }): ReactNode {
  const { answer, isCurrent, failure } = useExplanation('explainMessage', [number]);
  if (!answer) {
    return (
      <WhyFrame title="Why?" detail={`Message #${number}`} isBusy={!isCurrent && !failure}>
        <p className={styles.note}>
          {failure?.message ?? (isCurrent && 'At this step of the run it has not been sent.')}
        </p>
      </WhyFrame>
    );
  }
  const { name, state, reason, heldUntil, summary, nearMisses, values, candidates, rule, attempts } = answer;
  return (
    <WhyFrame
      title={reason ? 'Why not?' : 'Why?'}
      detail={`${name} #${number}, ${state}${heldUntil === undefined ? '' : ` until ${formatTime(heldUntil)}`}`}
      actions={<MessageActions number={number} hasLeft={state === 'sent'} />}
      isBusy={!isCurrent}
      isPartial={answer.isPartial}
    >
      <p>
        <Said sentence={summary} />
      </p>
      <NearMisses nearMisses={nearMisses} />
      {state === 'ambiguous' && <Choices explanation={answer} />}
      <AliasValues values={values} />
      <ComparisonTable
        label={reason ? 'Nearest candidates' : 'Receivers'}
        groups={candidates.map(({ instance, element, label, standing, comparisons }) => ({
          comparisons,
          heading: (
            <>
              <SaidTerm term={{ as: 'instance', text: instance }} />{' '}
              <small>
                {STANDINGS[standing]}{' '}
                {standing === 'waiting' ? <RunLink to={{ kind: 'wait', instance, element }}>{label}</RunLink> : label}
              </small>
            </>
          ),
        }))}
      />
      <p className={styles.note}>{rule}</p>
      {attempts.length > 0 && (
        <ol aria-label="Earlier attempts" className={styles.attempts}>
          {attempts.map((attempt, at) => (
            <li key={at}>
              At {formatTime(attempt.time)} it was {attempt.state} {attempt.text}.
            </li>
          ))}
        </ol>
      )}
    </WhyFrame>
  );
}

function Choices({ explanation: { number, choices } }: { explanation: MessageExplanation }): ReactNode {
  if (!choices.length) return <p className={styles.note}>None of them waits for it any longer.</p>;
  return (
    <div role="group" aria-label="Pick the receiver" className={styles.choices}>
      {choices.map(({ to, label }) => (
        <Button key={to} onPress={() => tryTo(() => act({ kind: 'pick', message: number, to }))}>
          Give to {label}
        </Button>
      ))}
    </div>
  );
}

function AliasValues({ values }: { values: AliasValue[] }): ReactNode {
  if (!values.length) return null;
  return (
    <div className={styles.aliases}>
      <span aria-hidden>Alias values</span>
      <ul aria-label="Alias values">
        {values.map(({ property, expression, value, fault }, at) => (
          <li key={at}>
            <strong>{property}</strong>{' '}
            <span>
              {expression && <code>{expression} → </code>}
              {value !== undefined && <CodeValue text={value} />} {fault && <em>{fault}</em>}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
