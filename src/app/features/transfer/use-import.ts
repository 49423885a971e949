import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { editTowards, type Merge, mergeProjects } from '../../../core/merge-projects.ts';
import type { Clash, Resolution } from '../../../core/project/merge-catalogues.ts';
import type { Project } from '../../../core/project/project.ts';
import { applyProjectEdit, currentProject } from '../../workspace/edits.ts';
import { openFile } from '../../workspace/navigation.ts';
import { notify } from '../../workspace/notices.ts';
import { createProject } from '../../workspace/session.ts';
import { importInWorker } from './import-in-worker.ts';
import { ONCE } from './query-options.ts';
import { readChoice } from './read-choice.ts';
import { type Choice, closeTransfer, keepImportNotes, showTransfer } from './store.ts';

type Destination = 'new' | 'open';

export interface Import {
  /** The chosen files by themselves, once they are read. */
  imported?: Project[];
  /** What submitting would give. */
  preview?: Merge;
  isBusy: boolean;
  failure?: string;
  destination: Destination;
  setDestination: (destination: Destination) => void;
  resolutionOf: (clash: Clash) => Resolution;
  resolve: (clash: Clash, resolution: Resolution) => void;
  submit: () => void;
}

export const clashId = ({ kind, name }: Clash): string => `${kind} ${name}`;

/** Reads the chosen files and works out the result. Nothing changes before `submit`. */
export function useImport(choice: Choice | undefined): Import {
  const [chosenDestination, setDestination] = useState<Destination>();
  const [answers, setAnswers] = useState<Record<string, Resolution>>({});
  const reading = useQuery({
    ...ONCE,
    queryKey: ['import', choice?.id],
    queryFn: async ({ signal }) => importInWorker(await readChoice(choice!), signal),
    enabled: choice !== undefined,
  });
  const imported = reading.data;
  const hasDiagrams = imported?.some(({ diagrams }) => diagrams.length > 0);
  const destination = chosenDestination ?? (hasDiagrams ? 'new' : 'open');
  // Unless told otherwise, neither side loses anything.
  const resolutionOf = (clash: Clash): Resolution => answers[`${choice?.id} ${clashId(clash)}`] ?? 'rename';

  async function merge(): Promise<Merge & { before?: Project }> {
    const before = destination === 'open' ? await currentProject() : undefined;
    return {
      before,
      ...(await mergeProjects(before ? [{ ...before, notes: [] }, ...imported!] : imported!, resolutionOf)),
    };
  }

  const merging = useQuery({
    ...ONCE,
    queryKey: ['import', choice?.id, destination, answers],
    queryFn: merge,
    enabled: imported !== undefined,
    placeholderData: keepPreviousData,
  });
  const submission = useMutation({
    async mutationFn(_choice: number | undefined) {
      const { before, project } = await merge();
      await (before ? addToProject(before, project) : createProject(project.files));
      // The import has happened, so a full disk must not make it look refused.
      await keepImportNotes(project.notes).catch(() =>
        notify('The import report could not be stored, and lasts until a reload.'),
      );
      closeTransfer();
      const text = before
        ? 'Imported. Undo takes it out again.'
        : `Imported as the project "${project.catalogue.name}".`;
      notify(text, { label: 'Show report', run: () => showTransfer('report') });
    },
  });

  const refusal = submission.variables === choice?.id ? submission.error : undefined;
  return {
    imported,
    preview: imported && merging.data,
    isBusy: reading.isFetching || merging.isFetching || submission.isPending,
    failure: (reading.error ?? merging.error ?? refusal)?.message,
    destination,
    setDestination,
    resolutionOf,
    resolve: (clash, resolution) => setAnswers({ ...answers, [`${choice?.id} ${clashId(clash)}`]: resolution }),
    submit: () => submission.mutate(choice?.id),
  };
}

async function addToProject(before: Project, after: Project): Promise<void> {
  await applyProjectEdit('Import', editTowards(before, after));
  const added = after.diagrams.find(({ file }) => after.files[file] !== before.files[file]);
  if (added) openFile(added.file);
}
