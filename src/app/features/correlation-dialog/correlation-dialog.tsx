import { Rows2, Table } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { editOfDraft, findDraftFault } from '../../../core/project/correlation/draft-edit.ts';
import { type Draft, startDraft } from '../../../core/project/correlation/draft.ts';
import { pickField, simpleModeObstacle } from '../../../core/project/correlation/simple-mode.ts';
import type { Correlation } from '../../../core/project/diagram.ts';
import { labelOf, type PlacedNode, placeOf } from '../../../core/project/elements.ts';
import { itemsOf } from '../../../core/project/usages.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { CodeValue } from '../../ui/code-value.tsx';
import { ComboBox } from '../../ui/combo-box.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { elementTypeLabel, EVENT_ICONS } from '../../ui/element-icon.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { AdvancedMode } from './advanced-mode.tsx';
import styles from './correlation-dialog.module.css';
import { type DraftProps, type DraftView, useDraftView } from './draft-view.ts';
import { SamplePane } from './sample-pane.tsx';
import { Sentence } from './sentence.tsx';
import { SimpleMode } from './simple-mode.tsx';
import { Suggestions } from './suggestions.tsx';
import { useSampleFormats } from './use-sample-formats.ts';
import { useSubmit } from './use-submit.ts';

function NewMessage({ view: { draft }, onChange }: DraftProps): ReactNode {
  const { newMessage, project, placed } = draft;
  if (newMessage === undefined) return null;
  const kind =
    placed.node.events.find((event) => event.kind === 'message' || event.kind === 'signal')?.kind === 'signal'
      ? 'signal'
      : 'message';
  const options = itemsOf(project, kind).map(({ name }) => ({ id: name, label: name }));
  const exists = options.some(({ label }) => label === newMessage.trim());
  return (
    <ComboBox
      label={kind === 'message' ? 'Message' : 'Signal'}
      autoFocus
      icon={EVENT_ICONS[kind]}
      description={`This element has no ${kind} yet. OK ${exists ? 'gives it this one of the project' : 'makes one with this name'}.`}
      options={options}
      value={newMessage}
      onChange={(name) => onChange({ ...draft, newMessage: name })}
    />
  );
}

function keyValue({ rows, placed: { node } }: DraftView, use: Correlation): ReactNode {
  const own = rows.filter(({ uses }) => uses.includes(node.correlations.indexOf(use)));
  const values = own.flatMap(({ reading, property }) =>
    'value' in reading ? [{ text: reading.value, type: property.type }] : [],
  );
  if (values.length === 0 || values.length < own.length) return null;
  return (
    <>
      {' '}
      (
      {values.map((value, index) => (
        <Fragment key={index}>
          {index > 0 && ' + '}
          <CodeValue {...value} />
        </Fragment>
      ))}{' '}
      on the sample)
    </>
  );
}

interface CorrelationDialogProps {
  placed: PlacedNode;
  onClose: () => void;
}

export function CorrelationDialog(props: CorrelationDialogProps): ReactNode {
  return useSampleFormats(props.placed.node) && <DraftEditor {...props} />;
}

function DraftEditor({ placed, onClose }: CorrelationDialogProps): ReactNode {
  const [draft, setDraft] = useState(() => startDraft(useWorkspace.getState().project, placed));
  const [isSimple, setSimple] = useState(() => !simpleModeObstacle(draft));
  const [sampleIndex, setSampleIndex] = useState(0);
  const [showsSample, setShowsSample] = useState(false);
  const { failure, fail, submit } = useSubmit(onClose);
  const view = useDraftView(draft, sampleIndex);
  const obstacle = simpleModeObstacle(draft);
  const hasSample = Boolean(view.definition) && (isSimple || showsSample);

  const onChange = (changed: Draft): void => {
    setDraft(changed);
    fail(undefined);
  };
  const props = { view, onChange };
  const after = (
    <div className={styles.outcome}>
      <Suggestions {...props} />
      <Callout role="note" label="What this element does">
        <Sentence
          catalogue={view.catalogue}
          placed={view.placed}
          afterKey={isSimple ? undefined : (use) => keyValue(view, use)}
        />
      </Callout>
    </div>
  );

  return (
    <Dialog
      title="Correlation Definition"
      subtitle={`${placeOf(placed)} › ${labelOf(placed.node)} · ${elementTypeLabel(placed.node)} · ${isSimple ? 'Simple' : 'Advanced'} mode`}
      width={(isSimple ? 520 : 880) + (hasSample ? 320 : 0)}
      flush
      failure={failure}
      onClose={onClose}
      onSubmit={() => {
        const fault = findDraftFault(draft);
        if (fault) fail(fault);
        else submit(`Define the correlation of ${labelOf(draft.placed.node)}`, editOfDraft(draft));
      }}
      footer={
        <>
          <LinkButton
            size="field"
            icon={isSimple ? Table : Rows2}
            isDisabled={Boolean(obstacle)}
            onPress={() => setSimple(!isSimple)}
          >
            Switch to {isSimple ? 'Advanced' : 'Simple'} Mode
          </LinkButton>
          {obstacle && <span className={styles.note}>({obstacle})</span>}
        </>
      }
    >
      <div className={styles.columns}>
        {isSimple ? (
          <>
            <div className={styles.main}>
              <NewMessage {...props} />
              <SimpleMode {...props} />
              {after}
            </div>
            <SamplePane
              {...props}
              hint="Click a value to use its path as the alias."
              onChooseSample={setSampleIndex}
              onPick={(field) => onChange(pickField(draft, field))}
            />
          </>
        ) : (
          <AdvancedMode
            {...props}
            showsSample={hasSample}
            onToggleSample={() => setShowsSample(!showsSample)}
            onChooseSample={setSampleIndex}
            before={<NewMessage {...props} />}
            after={after}
          />
        )}
      </div>
    </Dialog>
  );
}
