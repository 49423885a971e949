import { ArrowRight, CircleCheck, CircleDashed, CircleX, Pencil, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Failure } from '../../../../core/scenario/run.ts';
import { countedWithCommas } from '../../../../core/wording.ts';
import { IconButton, LinkButton } from '../../../ui/button.tsx';
import { STATES, StatePill } from '../../../ui/state-pill.tsx';
import { attempt } from '../../../workspace/notices.ts';
import { openInSimulate } from '../../simulate/open-in-simulate.ts';
import { useVerify } from '../store.ts';
import { editScenario } from './actions.ts';
import styles from './scenarios.module.css';
import { type ScenarioEntry, useLongRun } from './use-scenarios.ts';

const FAILURES_SHOWN = 20;

function statusOf({ result: { data, error, isFetching } }: ScenarioEntry): {
  word: string;
  detail?: string;
  passed?: boolean;
} {
  if (isFetching) return { word: 'Running…' };
  if (error) return { word: 'Could not run', detail: error.message, passed: false };
  if (!data) return { word: 'Not run' };
  if (data.isUnreadable) return { word: 'Cannot be read', passed: false };
  return {
    word: data.passed ? 'Passed' : 'Failed',
    detail: countedWithCommas(data.messages, 'message'),
    passed: data.passed,
  };
}

export function ScenarioItem({ scenario, isSelected }: { scenario: ScenarioEntry; isSelected: boolean }): ReactNode {
  const { file, name, result } = scenario;
  const { word, detail, passed } = statusOf(scenario);
  const share = useLongRun((run) => (run.file === file ? run.share : undefined));
  const Icon = passed === undefined ? CircleDashed : passed ? CircleCheck : CircleX;
  const failures = result.data?.failures ?? [];
  const shown = failures.slice(0, isSelected ? FAILURES_SHOWN : 1);

  return (
    <li
      aria-label={name}
      className={styles.item}
      data-tone={passed === undefined ? 'neutral' : passed ? 'success' : 'danger'}
    >
      <div className={styles.row} data-selected={isSelected || undefined}>
        <button
          type="button"
          title={file}
          aria-current={isSelected}
          className={styles.choice}
          onClick={() => useVerify.setState({ selected: file })}
        >
          <Icon aria-hidden />
          <strong>{name}</strong>
          <span>
            <em data-failed={passed === false || undefined}>{word}</em>
            {detail && ` · ${detail}`}
            {share !== undefined && ` ${Math.floor(share * 100)}%`}
          </span>
        </button>
        {isSelected && (
          <div className={styles.itemActions}>
            <IconButton icon={Play} label="Run this scenario" onPress={() => attempt(() => result.refetch())} />
            <IconButton icon={Pencil} label="Edit this scenario" onPress={() => editScenario(file)} />
          </div>
        )}
      </div>
      {shown.map((failure, at) => (
        <FailureCard key={at} scenario={scenario} failure={failure} />
      ))}
      {failures.length > shown.length && <p className={styles.more}>and {failures.length - shown.length} more</p>}
    </li>
  );
}

function FailureCard({
  scenario: { file, result },
  failure,
}: {
  scenario: ScenarioEntry;
  failure: Failure;
}): ReactNode {
  const { line, text, path, expected, actual } = failure;
  const { rules, isUnreadable } = result.data!;
  return (
    <div className={styles.failure}>
      <p>{path ?? text}</p>
      {path !== undefined && (
        <dl>
          <dt>Expected</dt>
          <dd>{shownValue(path, expected!)}</dd>
          <dt>Actual</dt>
          <dd>{shownValue(path, actual!)}</dd>
        </dl>
      )}
      <div className={styles.links}>
        {!isUnreadable && (
          <LinkButton onPress={() => attempt(() => openInSimulate({ file, rules, line }))}>
            Open in Simulate <ArrowRight aria-hidden />
          </LinkButton>
        )}
        <LinkButton onPress={() => editScenario(file, line)}>Line {line}</LinkButton>
      </div>
    </div>
  );
}

function shownValue(path: string, json: string): ReactNode {
  const state = json.slice(1, -1);
  const isState = /^messages\..*\.state$/s.test(path) && Object.hasOwn(STATES, state);
  return isState ? <StatePill state={state as keyof typeof STATES} /> : <code>{json}</code>;
}
