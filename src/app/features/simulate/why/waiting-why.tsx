import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WaitExplanation } from '../../../../core/engine/explain/explanation.ts';
import { Button } from '../../../ui/button.tsx';
import { KeyChip } from '../../../ui/key-chip.tsx';
import { keyLook } from '../../../ui/key-color.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import { compose } from '../composer/store.ts';
import { tryTo } from '../run/session.ts';
import { ask } from '../run/use-run-query.ts';
import type { RunSelection } from '../selection.ts';
import { ComparisonTable } from './comparison-table.tsx';
import { IncidentRetry } from './incident-retry.tsx';
import { NearMisses } from './near-misses.tsx';
import { Said, SaidTerm } from './said.tsx';
import { useExplanation } from './use-explanation.ts';
import { WhyFrame } from './why-frame.tsx';
import styles from './why.module.css';

export function WaitingWhy({ instance, element, index }: Extract<RunSelection, { kind: 'wait' }>): ReactNode {
  const { answer, isCurrent, failure } = useExplanation('explainWaiting', [instance, element, index]);
  const { waits = [], incidents = [], others = [] } = answer ?? {};
  const isGone = isCurrent && !waits.length && !incidents.length && !others.length;
  return (
    <WhyFrame
      title={incidents.length ? 'Why stopped?' : 'Why waiting?'}
      detail={instance}
      isBusy={!isCurrent && !failure}
      isPartial={answer?.isPartial}
    >
      {failure && <p className={styles.note}>{failure.message}</p>}
      {isGone && (
        <p>
          <SaidTerm term={{ as: 'instance', text: instance }} /> does not wait here at this step of the run.
        </p>
      )}
      {incidents.map((incident) => (
        <IncidentRetry key={incident.variables} instance={instance} incident={incident} />
      ))}
      {waits.map((wait, at) => (
        <WaitWhy key={at} wait={wait} />
      ))}
      {others.map((sentence, at) => (
        <p key={at}>
          <Said sentence={sentence} />
        </p>
      ))}
    </WhyFrame>
  );
}

function WaitWhy({ wait }: { wait: WaitExplanation }): ReactNode {
  const catalogue = useWorkspace(({ project }) => project.catalogue);
  const { address, kind, summary, keys, nearMessages, isDormant } = wait;
  const fillIn = async (): Promise<void> => {
    const form = await ask('awaitedForm', address);
    if (form) compose(form);
  };
  return (
    <div role="group" aria-label={`Wait for ${address.name}`} className={styles.wait}>
      <p>
        <Said sentence={summary} />
      </p>
      {keys.length > 0 && (
        <ul aria-label="Keys" className={styles.facts}>
          {keys.map(({ key, sentence }, at) => (
            <li key={at}>
              <KeyChip {...keyLook(catalogue, key)} compact />{' '}
              <p>
                <Said sentence={sentence} />
              </p>
            </li>
          ))}
        </ul>
      )}
      {!isDormant && (
        <Button icon={Send} onPress={() => tryTo(fillIn)}>
          Send the {kind} this is waiting for
        </Button>
      )}
      <NearMisses nearMisses={nearMessages.flatMap(({ nearMisses }) => nearMisses)} />
      <ComparisonTable
        label="Nearest messages"
        groups={nearMessages
          .filter(({ comparisons }) => comparisons.length)
          .map(({ number, name, state, comparisons }) => ({
            comparisons,
            heading: (
              <>
                <SaidTerm term={{ as: 'message', text: `${name} #${number}`, number }} /> <small>{state}</small>
              </>
            ),
          }))}
      />
      {!isDormant && !nearMessages.length && <p className={styles.note}>No {address.name} has come near it.</p>}
    </div>
  );
}
