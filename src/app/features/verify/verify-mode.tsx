import { FlaskConical, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Workbench } from '../../shell/workbench.tsx';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { attempt } from '../../workspace/notices.ts';
import { unreadableFiles } from '../../workspace/project-files.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { CompareCard } from './compare/compare-card.tsx';
import { RaceCard } from './races/race-card.tsx';
import { newScenario } from './scenarios/actions.ts';
import { EditorCard } from './scenarios/editor-card.tsx';
import { ScenarioPanel } from './scenarios/scenario-panel.tsx';
import { useScenarios } from './scenarios/use-scenarios.ts';
import { useVerify } from './store.ts';
import styles from './verify.module.css';

export function VerifyMode(): ReactNode {
  const scenarios = useScenarios();
  const { selected: file, editing } = useVerify();
  const selected = scenarios.find((one) => one.file === file) ?? scenarios[0];
  const unreadable = useWorkspace(({ project }) => unreadableFiles(project)[0]);

  return (
    <Workbench left={<ScenarioPanel scenarios={scenarios} selected={selected} />}>
      {selected ? (
        <div className={styles.page}>
          {unreadable && (
            <Callout tone="danger" role="alert">
              {unreadable.file} cannot be read, so these results do not include it: {unreadable.text}
            </Callout>
          )}
          {editing && <EditorCard key={`editor ${selected.file}`} scenario={selected} line={editing.line} />}
          <RaceCard key={selected.file} scenario={selected} />
          <CompareCard scenario={selected} scenarios={scenarios} />
        </div>
      ) : (
        <EmptyState
          icon={FlaskConical}
          title="Nothing to verify yet"
          action={
            <Button icon={Plus} onPress={() => attempt(newScenario)}>
              Write a scenario
            </Button>
          }
        >
          Save a run in Simulate as a scenario, or write one. Verify then tries its other orders, and other engines'
          rules.
        </EmptyState>
      )}
    </Workbench>
  );
}
