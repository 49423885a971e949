import type { ReactNode } from 'react';
import { DEFAULT_MAX_STATES, LIMIT_TEXTS } from '../../../../core/analysis/explore/bounds.ts';
import { formatCount } from '../../../../core/wording.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Select } from '../../../ui/select.tsx';
import { type SearchBounds, useVerify } from '../store.ts';
import styles from './races.module.css';
import type { SearchResult } from './use-search.ts';

const LIMITS = [1000, DEFAULT_MAX_STATES, 250_000, 1_000_000].map((states) => ({
  id: String(states),
  label: `Up to ${formatCount(states)} states`,
}));

const OPTIONS = [
  ['repeat', 'Repeat each message'],
  ['lose', 'Lose each message'],
  ['double', 'Double with fresh values'],
] as const;

const change = (changes: Partial<SearchBounds>): void =>
  useVerify.setState(({ bounds }) => ({ bounds: { ...bounds, ...changes } }));

export function BoundsPanel({
  result,
  isSearching,
}: {
  result: SearchResult | undefined;
  isSearching: boolean;
}): ReactNode {
  const bounds = useVerify((view) => view.bounds);
  return (
    <div role="group" aria-label="Bounds" className={styles.bounds}>
      <h3>{result ? 'Bounds searched' : 'Bounds'}</h3>
      {result && <Reached result={result} />}
      {OPTIONS.map(([name, label]) => (
        <Checkbox
          key={name}
          label={label}
          isSelected={bounds[name]}
          isDisabled={isSearching}
          onChange={(isOn) => change({ [name]: isOn })}
        />
      ))}
      <Select
        label="Limit"
        labelPlacement="hidden"
        size="control"
        isDisabled={isSearching}
        options={LIMITS}
        value={String(bounds.maxStates)}
        onChange={(id) => change({ maxStates: Number(id) })}
      />
      {result && (
        <p data-tone={result.complete ? undefined : 'warning'}>
          {result.cutShortBy
            ? `Not every order was tried: ${LIMIT_TEXTS[result.cutShortBy]}.`
            : 'Every order within these bounds was covered; nothing larger was.'}
        </p>
      )}
    </div>
  );
}

function Reached({ result: { bounds } }: { result: SearchResult }): ReactNode {
  const rows = {
    Steps: bounds.steps,
    'Independent groups': bounds.groups,
    'Instances in a group': `up to ${bounds.instances}`,
    'Messages in a group': `up to ${bounds.messages}`,
    'Virtual time': bounds.time,
  };
  return (
    <dl>
      {Object.entries(rows).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
