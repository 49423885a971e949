import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RoundOption } from '../../../../core/scenario/volume/round-options.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { MenuButton } from '../../../ui/menu.tsx';
import type { Option } from '../../../ui/option-list.tsx';
import { Select } from '../../../ui/select.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { showBottomTab } from '../../../workspace/navigation.ts';
import { CodeEditor } from '../../expression-builder/code-editor.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { tryTo } from '../run/session.ts';
import { type Draft, type DraftStep, draftStepOf, generateAction, useDraft } from './generate-draft.ts';
import styles from './volume.module.css';

const ORDERS: Option<Draft['order']>[] = [
  { id: 'by-round', label: 'Round by round' },
  { id: 'by-step', label: 'Step by step', detail: 'all first steps, then all second' },
  { id: 'shuffled', label: 'Shuffled', detail: 'within each step' },
  { id: 'mixed', label: 'Mixed', detail: 'any step may come first' },
];

const PLACEHOLDERS = ['{{n}}', '{{n in 6 digits}}', '{{1 to 99}}', '{{one of EUR, USD}}', '{{uuid}}', '{{time}}'];

const changeSteps = (change: (steps: DraftStep[]) => DraftStep[]): void =>
  useDraft.setState(({ steps }) => ({ steps: change(steps) }));

function StepFields({ step, number, options }: { step: DraftStep; number: number; options: RoundOption[] }): ReactNode {
  const { key, option, form, text, headers, delay, percent } = step;
  const change = (fields: Partial<DraftStep>): void =>
    changeSteps((steps) => steps.map((one) => (one.key === key ? { ...one, ...fields } : one)));
  const choose = async (id: string): Promise<void> =>
    change({ ...(await draftStepOf(options.find((one) => one.id === id)!)), key, delay, percent });
  return (
    <div role="group" aria-label={`Step ${number}`} className={styles.step}>
      <div className={styles.stepFields}>
        <Select
          label={`Step ${number}`}
          options={options}
          value={option.id}
          onChange={(id) => tryTo(() => choose(id))}
        />
        <IconButton
          icon={Trash2}
          label={`Remove step ${number}`}
          onPress={() => changeSteps((steps) => steps.filter((one) => one.key !== key))}
        />
        <div className={styles.pair}>
          <TextField
            label="Delay"
            placeholder="PT1M to PT2H"
            mono
            value={delay}
            onChange={(typed) => change({ delay: typed })}
          />
          <TextField
            label="% of rounds"
            inputMode="decimal"
            value={percent}
            onChange={(typed) => change({ percent: typed })}
          />
          {form?.headers && (
            <TextField
              label="Headers"
              multiline
              mono
              value={headers}
              onChange={(typed) => change({ headers: typed })}
            />
          )}
        </div>
      </div>
      <CodeEditor
        label={form ? 'Payload template' : 'Variables template'}
        language={form?.format ?? 'json'}
        height={132}
        value={text}
        onChange={(typed) => change({ text: typed })}
      />
    </div>
  );
}

export function GenerateDialog({ options, onClose }: { options: RoundOption[]; onClose: () => void }): ReactNode {
  const draft = useDraft();
  const field = (name: 'count' | 'from' | 'seed' | 'over'): { value: string; onChange: (text: string) => void } => ({
    value: draft[name],
    onChange: (text) => useDraft.setState({ [name]: text }),
  });
  const add = async (option: RoundOption): Promise<void> => {
    const step = await draftStepOf(option);
    changeSteps((steps) => [...steps, step]);
  };
  return (
    <ActionDialog
      title="Generate traffic"
      subtitle="Each round does the steps below with its own number, n. The same seed gives the same traffic."
      width={800}
      submitLabel="Generate"
      action={() => {
        showBottomTab('results');
        return generateAction(draft);
      }}
      onClose={onClose}
    >
      <div className={styles.settings}>
        <TextField label="Rounds" inputMode="numeric" autoFocus {...field('count')} />
        <TextField label="First n" inputMode="numeric" {...field('from')} />
        <TextField label="Seed" inputMode="numeric" {...field('seed')} />
        <TextField label="Spread over" placeholder="PT8H" mono {...field('over')} />
        <Select label="Order" options={ORDERS} value={draft.order} onChange={(order) => useDraft.setState({ order })} />
      </div>
      {draft.steps.map((step, at) => (
        <StepFields key={step.key} step={step} number={at + 1} options={options} />
      ))}
      <div className={styles.row}>
        <MenuButton
          items={options.map((option) => ({ label: option.label, onAction: () => tryTo(() => add(option)) }))}
        >
          <Button icon={Plus} isDisabled={!options.length}>
            Add step
          </Button>
        </MenuButton>
        <p className={styles.hint}>
          {PLACEHOLDERS.map((placeholder) => (
            <code key={placeholder}>{placeholder}</code>
          ))}
          go inside quotes. Each has one value throughout a round.
        </p>
      </div>
    </ActionDialog>
  );
}
