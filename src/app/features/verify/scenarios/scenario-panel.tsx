import { useQueryClient } from '@tanstack/react-query';
import { Play, Plus, ShieldCheck, Square } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { RULE_SETS } from '../../../../core/engine/routing/rule-sets.ts';
import { useCommands } from '../../../shell/commands.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { PanelHeader } from '../../../ui/panel-header.tsx';
import { Select } from '../../../ui/select.tsx';
import { attempt } from '../../../workspace/notices.ts';
import { Mark } from '../mark.tsx';
import { useVerify } from '../store.ts';
import { newScenario } from './actions.ts';
import { ScenarioItem } from './scenario-item.tsx';
import styles from './scenarios.module.css';
import { type ScenarioEntry, VERDICTS } from './use-scenarios.ts';

const OWN = 'own';
const RULE_OPTIONS = [
  { id: OWN, label: 'As written' },
  ...RULE_SETS.map(({ id, label }) => ({ id, label, icon: id === 'safe' ? ShieldCheck : undefined })),
];

export function ScenarioPanel({
  scenarios,
  selected,
}: {
  scenarios: ScenarioEntry[];
  selected: ScenarioEntry | undefined;
}): ReactNode {
  const client = useQueryClient();
  const rules = useVerify((view) => view.rules);
  const commands = useMemo(
    () => [
      { id: 'run-scenarios', title: 'Run all scenarios', section: 'Verify', run: () => client.resetQueries(VERDICTS) },
      { id: 'write-scenario', title: 'Write a scenario', section: 'Verify', run: newScenario },
    ],
    [client],
  );
  useCommands(commands);
  const running = scenarios.filter(({ result }) => result.isFetching).length;
  const passed = scenarios.filter(({ result }) => result.data?.passed).length;
  const failed = scenarios.filter(({ result }) => result.isError || result.data?.passed === false).length;
  const unrun = scenarios.length - passed - failed;

  return (
    <>
      <PanelHeader title="Scenarios" detail={scenarios.length}>
        <IconButton icon={Plus} label="New scenario" onPress={() => attempt(newScenario)} />
      </PanelHeader>
      <div className={styles.summary}>
        <div role="status" aria-label="Results">
          {running > 0 ? (
            `Running ${scenarios.length - running + 1} of ${scenarios.length}`
          ) : (
            <>
              {passed > 0 && <Mark isGood>{passed === 1 ? '1 passes' : `${passed} pass`}</Mark>}{' '}
              {failed > 0 && <Mark isGood={false}>{failed === 1 ? '1 fails' : `${failed} fail`}</Mark>}{' '}
              {unrun > 0 && `${unrun} not run`}
            </>
          )}
        </div>
        <Button
          icon={running ? Square : Play}
          isDisabled={!scenarios.length}
          onPress={() => attempt(() => (running ? client.cancelQueries(VERDICTS) : client.resetQueries(VERDICTS)))}
        >
          {running ? 'Cancel' : 'Run all'}
        </Button>
      </div>
      <ul aria-label="Scenarios" className={styles.list}>
        {scenarios.map((scenario) => (
          <ScenarioItem key={scenario.file} scenario={scenario} isSelected={scenario === selected} />
        ))}
      </ul>
      <div className={styles.footer}>
        <span aria-hidden>Run with rule set</span>
        <Select
          label="Run with rule set"
          labelPlacement="hidden"
          size="control"
          options={RULE_OPTIONS}
          value={rules ?? OWN}
          onChange={(id) => useVerify.setState({ rules: id === OWN ? undefined : id })}
        />
      </div>
    </>
  );
}
