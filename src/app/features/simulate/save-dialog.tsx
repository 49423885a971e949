import type { ReactNode } from 'react';
import { Callout } from '../../ui/callout.tsx';
import { applyProjectEdit } from '../../workspace/edits.ts';
import { openFile } from '../../workspace/navigation.ts';
import { notify } from '../../workspace/notices.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { freePath } from '../projects/file-names.ts';
import { NameDialog } from '../projects/name-dialog.tsx';
import { showDialog } from './dialogs.tsx';
import { call } from './run/session.ts';
import { useRun } from './run/store.ts';

async function save(name: string): Promise<void> {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'run';
  const file = freePath(useWorkspace.getState().project.files, 'scenario', `scenarios/${stem}`);
  const text = await call((service) => service.asScenario(name));
  await applyProjectEdit(`Save ${file}`, { files: { [file]: text } });
  notify(`Saved ${file}.`, { label: 'Open', run: () => openFile(file) });
}

function SaveDialog({ onClose }: { onClose: () => void }): ReactNode {
  const run = useRun();
  return (
    <NameDialog title="Save run as scenario" name="" submitLabel="Save" onSubmit={save} onClose={onClose}>
      <p>
        The scenario repeats what you did{run.isAtEnd ? '' : ' up to this step'}. It expects each message to reach whom
        it reached, and each instance to be in the state that it is in. A very large run expects its counts.
      </p>
      {run.isEdited && (
        <Callout tone="warning">
          The model was edited during this run, and a scenario runs on one model. It may fail until you replay the run
          on the new model and save that.
        </Callout>
      )}
    </NameDialog>
  );
}

export const askToSave = (): void => showDialog((close) => <SaveDialog onClose={close} />);
