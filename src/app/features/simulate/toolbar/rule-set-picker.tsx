import { Info, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { RULE_SETS, type RuleSet, ruleSetOf } from '../../../../core/engine/routing/rule-sets.ts';
import { basisOf, type Question, QUESTIONS } from '../../../../core/engine/routing/rule-sources.ts';
import { IconButton } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Tag } from '../../../ui/pill.tsx';
import { Select } from '../../../ui/select.tsx';
import table from '../../../ui/table.module.css';
import { showDialog } from '../dialogs.tsx';
import { setRules } from '../run/actions.ts';
import { useRun } from '../run/store.ts';
import styles from './toolbar.module.css';

const OPTIONS = RULE_SETS.map(({ id, label }) => ({ id, label, icon: id === 'safe' ? ShieldCheck : undefined }));

function RulesDialog({ rules, onClose }: { rules: RuleSet; onClose: () => void }): ReactNode {
  const subtitle =
    rules.id === 'safe'
      ? 'Never guess, never lose.'
      : 'A model of how this engine documents its routing. It is not the engine itself.';
  const bases = (Object.keys(QUESTIONS) as Question[]).map((question) => basisOf(rules, question));
  return (
    <Dialog title={`${rules.label} rules`} subtitle={subtitle} width={720} onClose={onClose}>
      <div role="group" aria-label="Rules" tabIndex={0} className={table.frame}>
        <table className={table.table}>
          <thead>
            <tr>
              <th>When</th>
              <th>Then</th>
            </tr>
          </thead>
          <tbody>
            {bases.map(({ question, answer, source, assumed }) => (
              <tr key={question}>
                <th scope="row">{question}</th>
                <td>
                  {answer} {assumed && <Tag tone="warning">Assumption</Tag>}
                  {source && <p className={styles.source}>{source}</p>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Dialog>
  );
}

/** Choosing other rules replays the run under them. */
export function RuleSetPicker(): ReactNode {
  const rules = ruleSetOf(useRun(({ recording }) => recording?.rules ?? 'safe'));
  return (
    <>
      <span aria-hidden className={styles.caption}>
        Rule set
      </span>
      <Select
        label="Rule set"
        labelPlacement="hidden"
        size="control"
        className={styles.rules}
        options={OPTIONS}
        value={rules.id}
        onChange={setRules}
      />
      <IconButton
        icon={Info}
        label="About these rules"
        onPress={() => showDialog((close) => <RulesDialog rules={rules} onClose={close} />)}
      />
    </>
  );
}
