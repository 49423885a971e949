import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { FilePlus, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { FileTrigger } from 'react-aria-components/FileTrigger';
import { baseNameOf } from '../../../../core/project/paths.ts';
import { isLogFile, LOG_FOLDER } from '../../../../core/project/project.ts';
import type { ScenarioAction } from '../../../../core/scenario/recording/action.ts';
import type { Survey } from '../../../../core/scenario/volume/log/survey.ts';
import { formatDuration, formatInstant } from '../../../../core/values/time.ts';
import { formatCount } from '../../../../core/wording.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Callout } from '../../../ui/callout.tsx';
import { Select } from '../../../ui/select.tsx';
import { applyProjectEdit } from '../../../workspace/edits.ts';
import { showBottomTab } from '../../../workspace/navigation.ts';
import { useWorkspace } from '../../../workspace/store.ts';
import { ActionDialog } from '../action-dialog.tsx';
import { tryTo } from '../run/session.ts';
import { ask } from '../run/use-run-query.ts';
import { MappingFields } from './mapping-fields.tsx';
import { addLog, choose, mappingOf, useReplay } from './replay-draft.ts';
import { stepAction } from './scenario-action.ts';
import styles from './volume.module.css';

/** Each survey reads the whole log, so typing a path must not ask for one a letter. */
const TYPING_PAUSE = 200;

function Verdict({ messages, fault, isBusy }: Omit<Survey, 'names'> & { isBusy: boolean }): ReactNode {
  const tone = isBusy ? 'neutral' : fault ? 'danger' : 'success';
  return (
    <Callout tone={tone} role="status" label="Log check">
      {isBusy ? 'Reading the log…' : fault}
      {!isBusy && !fault && messages && (
        <>
          <strong>{formatCount(messages.count)}</strong> {messages.count === 1 ? 'message' : 'messages'}
          {messages.to > messages.from &&
            ` over ${formatDuration(messages.to - messages.from)}, from ${formatInstant(messages.from)}`}
          . The first is <code className={styles.first}>{messages.first}</code>
        </>
      )}
    </Callout>
  );
}

export function ReplayDialog({ onClose }: { onClose: () => void }): ReactNode {
  const files = useWorkspace(({ project }) => project.files);
  const revision = useWorkspace((workspace) => workspace.revision);
  const { chosen, choices: all } = useReplay();
  const logs = Object.keys(files).filter(isLogFile).sort();
  const log = logs.find((one) => one === chosen) ?? logs[0] ?? '';
  const text = files[log];
  const blob = useMemo(() => new Blob([text ?? '']), [text]);
  const choices = all.get(log) ?? {};
  const adding = useMutation({ mutationFn: addLog });
  const once = { gcTime: 0, staleTime: Infinity, retry: false };
  const outline = useQuery({
    ...once,
    queryKey: ['log outline', log, revision],
    enabled: log !== '',
    queryFn: () => ask('logOutline', baseNameOf(log), blob),
  });
  const survey = useQuery({
    ...once,
    queryKey: ['log survey', log, revision, { ...choices, targets: [...(choices.targets ?? [])] }],
    enabled: outline.isSuccess,
    placeholderData: keepPreviousData,
    async queryFn({ signal }) {
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE));
      signal.throwIfAborted();
      return ask('logSurvey', baseNameOf(log), blob, mappingOf(outline.data!, choices));
    },
  });
  const fault = (outline.error ?? survey.error)?.message ?? survey.data?.fault;

  function action(): ScenarioAction {
    showBottomTab('results');
    return stepAction(`the replay of ${baseNameOf(log)}`, {
      kind: 'replay',
      log,
      ...mappingOf(outline.data!, choices),
    });
  }

  return (
    <ActionDialog
      title="Replay a message log"
      subtitle="Would these keys have routed real traffic? The first row is sent now, and the others keep their distance."
      width={800}
      submitLabel="Replay"
      isSubmitDisabled={!outline.data || fault !== undefined}
      action={action}
      onClose={onClose}
    >
      <div className={styles.row}>
        {log ? (
          <>
            <Select
              label="Log"
              labelPlacement="hidden"
              className={styles.wide}
              options={logs.map((id) => ({ id, label: id }))}
              value={log}
              onChange={(id) => useReplay.setState({ chosen: id })}
            />
            <IconButton
              icon={Trash2}
              label="Remove this log from the project"
              onPress={() => tryTo(() => applyProjectEdit(`Remove ${log}`, { files: { [log]: null } }))}
            />
          </>
        ) : (
          <p className={styles.wide}>
            A log is CSV or JSON Lines, with a row for each message. It is copied into the project, under{' '}
            <code>{LOG_FOLDER}</code>.
          </p>
        )}
        <FileTrigger onSelect={(picked) => picked?.[0] && adding.mutate(picked[0])}>
          <Button size="field" icon={FilePlus} isPending={adding.isPending}>
            Add a log
          </Button>
        </FileTrigger>
      </div>
      {adding.error && (
        <Callout tone="danger" role="alert">
          {adding.error.message}
        </Callout>
      )}
      {log && (
        <Verdict messages={survey.data?.messages} fault={fault} isBusy={outline.isFetching || survey.isFetching} />
      )}
      {outline.data && (
        <MappingFields
          outline={outline.data}
          names={survey.data?.names ?? []}
          choices={choices}
          onChange={(change) => choose(log, change)}
        />
      )}
    </ActionDialog>
  );
}
