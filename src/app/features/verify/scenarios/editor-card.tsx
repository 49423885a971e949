import { Play, Trash2, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Button, IconButton } from '../../../ui/button.tsx';
import { attempt } from '../../../workspace/notices.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import { deleteFile } from '../../projects/file-actions.ts';
import { openInSimulate } from '../../simulate/open-in-simulate.ts';
import { Card } from '../card.tsx';
import { useVerify } from '../store.ts';
import { ScenarioEditor } from './scenario-editor.tsx';
import styles from './scenarios.module.css';
import type { ScenarioEntry } from './use-scenarios.ts';

const close = (): void => useVerify.setState({ editing: undefined });

export function EditorCard({
  scenario: { file },
  line,
}: {
  scenario: ScenarioEntry;
  line: number | undefined;
}): ReactNode {
  const rules = useVerify((view) => view.rules);
  useEffect(() => useWorkspace.setState({ revealed: line === undefined ? undefined : { file, line } }), [file, line]);
  const actions = (
    <>
      <Button icon={Play} onPress={() => attempt(() => openInSimulate({ file, rules }))}>
        Simulate it
      </Button>
      <IconButton
        icon={Trash2}
        label="Delete this scenario"
        onPress={() => attempt(() => deleteFile(file).then(close))}
      />
      <IconButton icon={X} label="Close the editor" onPress={close} />
    </>
  );
  return (
    <Card title="Scenario" detail={<span>{file}</span>} actions={actions}>
      <div className={styles.editor}>
        <ScenarioEditor file={file} />
      </div>
    </Card>
  );
}
