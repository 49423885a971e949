import { RefreshCw, Search, Shuffle, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMIT_TEXTS } from '../../../../core/analysis/explore/bounds.ts';
import { ruleSetOf } from '../../../../core/engine/routing/rule-sets.ts';
import { countedWithCommas } from '../../../../core/wording.ts';
import { Button } from '../../../ui/button.tsx';
import { Callout } from '../../../ui/callout.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Card } from '../card.tsx';
import type { ScenarioEntry } from '../scenarios/use-scenarios.ts';
import { BoundsPanel } from './bounds-panel.tsx';
import { RaceView } from './race-view.tsx';
import styles from './races.module.css';
import { type SearchResult, useSearch } from './use-search.ts';

function summaryOf({ failures, complete, states, milliseconds, rules }: SearchResult): string {
  const found = failures.length
    ? `${countedWithCommas(failures.length, 'race')} found`
    : complete
      ? 'No race'
      : 'Not verified';
  const extent = `${complete ? 'in' : 'and cut short after'} ${countedWithCommas(states, 'state')}`;
  return `${found} ${extent} · ${Math.max(0.1, milliseconds / 1000).toFixed(1)} s · ${ruleSetOf(rules).label} rules`;
}

export function RaceCard({ scenario }: { scenario: ScenarioEntry }): ReactNode {
  const { result, error, progress, start, cancel } = useSearch(scenario);
  const action = progress
    ? { icon: Square, children: 'Cancel search', onPress: cancel }
    : { icon: result ? RefreshCw : Search, children: result ? 'Search again' : 'Find races', onPress: start };
  const status = (
    <span role="status" aria-label="Search">
      {progress ? 'Searching…' : result && summaryOf(result)}
    </span>
  );

  return (
    <Card
      title="Race finder"
      detail={status}
      actions={<Button variant={result || progress ? 'secondary' : 'primary'} {...action} />}
    >
      <div className={styles.body}>
        <div className={styles.findings}>
          {progress && (
            <div className={styles.centre}>
              <progress aria-label="Searching" />
              <p>
                {countedWithCommas(progress.states, 'state')} searched, {countedWithCommas(progress.runs, 'order')}{' '}
                played to the end
              </p>
            </div>
          )}
          {error && (
            <div className={styles.centre}>
              <Callout tone="danger" role="alert">
                The search could not be done. {error.message}
              </Callout>
            </div>
          )}
          {!progress && !error && !result && (
            <EmptyState icon={Shuffle} title="Not searched yet">
              The race finder plays the events of “{scenario.name}” in every other order.
            </EmptyState>
          )}
          {result && <Findings result={result} />}
        </div>
        <BoundsPanel result={result} isSearching={!!progress} />
      </div>
    </Card>
  );
}

function Findings({ result: { failures, cutShortBy, notes } }: { result: SearchResult }): ReactNode {
  return (
    <>
      {failures.length > 0 ? (
        <RaceView races={failures} />
      ) : (
        <div className={styles.centre}>
          {cutShortBy ? (
            <Callout tone="warning">
              <strong>Not verified.</strong> The search was cut short: {LIMIT_TEXTS[cutShortBy]}. The orders that it did
              not try may have a race. Give messages an <code>after</code> to rule out orders that cannot happen, or
              raise the limit.
            </Callout>
          ) : (
            <Callout tone="success">
              <strong>No race.</strong> No other order loses or misroutes a message, or leaves an instance stuck.
            </Callout>
          )}
        </div>
      )}
      {notes.length > 0 && (
        <ul aria-label="Notes" className={styles.notes}>
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </>
  );
}
