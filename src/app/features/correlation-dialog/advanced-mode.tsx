import { ListTree } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { setAlias } from '../../../core/project/correlation/aliases.ts';
import { Button } from '../../ui/button.tsx';
import { AliasesTable } from './aliases-table.tsx';
import styles from './correlation-dialog.module.css';
import type { DraftProps } from './draft-view.ts';
import { KeysTable } from './keys-table.tsx';
import { SamplePane } from './sample-pane.tsx';
import { SampleChoice } from './samples-editor.tsx';

interface AdvancedModeProps extends DraftProps {
  showsSample: boolean;
  onToggleSample: () => void;
  onChooseSample: (index: number) => void;
  before: ReactNode;
  after: ReactNode;
}

export function AdvancedMode({
  view,
  onChange,
  showsSample,
  onToggleSample,
  onChooseSample,
  before,
  after,
}: AdvancedModeProps): ReactNode {
  const [focused, setFocused] = useState<{ index: number; among: number }>();
  const { draft, rows, definition } = view;
  const focus = (index: number): void => setFocused({ index, among: rows.length });
  // After a key is added or removed, a click on the sample must not overwrite the alias that was edited before.
  const current =
    focused?.among === rows.length ? rows[focused.index] : (rows.find(({ expression }) => !expression) ?? rows[0]);
  return (
    <>
      <div className={styles.main}>
        {before}
        <KeysTable view={view} onChange={onChange} />
        <div className={styles.stack}>
          <div className={styles.heading}>
            <h3>Correlation Property Aliases</h3>
            {definition && !showsSample && (
              <SampleChoice samples={definition.samples} index={view.sampleIndex} onChoose={onChooseSample} />
            )}
            {definition && (
              <Button icon={ListTree} aria-expanded={showsSample} onPress={onToggleSample}>
                {showsSample ? 'Hide' : 'Show'} sample
              </Button>
            )}
          </div>
          <AliasesTable
            view={view}
            current={showsSample ? current : undefined}
            onFocusRow={focus}
            onChange={onChange}
          />
        </div>
        {after}
      </div>
      {showsSample && (
        <SamplePane
          view={view}
          hint={
            current
              ? `Click a value to use its path as the alias of ${current.property.name}.`
              : 'Add a key, then click a value to write an alias.'
          }
          onChange={onChange}
          onChooseSample={onChooseSample}
          onPick={({ expression }) => {
            if (!current) return;
            focus(rows.indexOf(current));
            onChange(setAlias(draft, current, expression));
          }}
        />
      )}
    </>
  );
}
