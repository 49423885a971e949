import { ChevronDown, Download, FolderKanban, History, type LucideIcon, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Command, useCommands } from '../../shell/commands.ts';
import { Button } from '../../ui/button.tsx';
import { MenuButton } from '../../ui/menu.tsx';
import { attempt } from '../../workspace/notices.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { TRANSFER_ENTRIES } from '../transfer/transfer.tsx';
import { type ProjectDialog, showProjectDialog } from './dialogs.tsx';
import { deleteFile } from './file-actions.ts';
import { FOLDER_ENTRIES } from './folder-actions.ts';
import { downloadProject } from './project-actions.ts';
import styles from './projects.module.css';

const show = (dialog: ProjectDialog) => (): void => showProjectDialog(dialog);

function onActiveFile(action: (file: string) => unknown): () => unknown {
  return () => {
    const { activeFile } = useWorkspace.getState();
    if (activeFile === undefined || activeFile === 'project.json') throw new Error('Open a diagram or scenario first.');
    return action(activeFile);
  };
}

const ENTRIES: (Command & { icon: LucideIcon })[] = [
  { id: 'new-project', title: 'New project', icon: Plus, run: show({ kind: 'new-project' }) },
  { id: 'projects', title: 'All projects', icon: FolderKanban, shortcut: 'Mod+O', run: show({ kind: 'projects' }) },
  { id: 'rename-project', title: 'Rename project', icon: Pencil, run: show({ kind: 'rename-project' }) },
  { id: 'versions', title: 'Earlier versions', icon: History, run: show({ kind: 'versions' }) },
  ...FOLDER_ENTRIES,
  ...TRANSFER_ENTRIES,
  { id: 'download-project', title: 'Download as zip', icon: Download, run: downloadProject },
];

const FILE_COMMANDS: Command[] = [
  { id: 'new-diagram', title: 'New diagram', run: show({ kind: 'new-file', type: 'diagram' }) },
  { id: 'new-scenario', title: 'New scenario', run: show({ kind: 'new-file', type: 'scenario' }) },
  {
    id: 'rename-file',
    title: 'Rename file',
    run: onActiveFile((file) => showProjectDialog({ kind: 'rename-file', file })),
  },
  { id: 'delete-file', title: 'Delete file', run: onActiveFile(deleteFile) },
];

const COMMANDS = [
  ...ENTRIES.map((command) => ({ ...command, section: 'Project' })),
  ...FILE_COMMANDS.map((command) => ({ ...command, section: 'File' })),
];

export function ProjectMenu(): ReactNode {
  const name = useWorkspace(({ project }) => project.catalogue.name);
  useCommands(COMMANDS);
  return (
    <MenuButton items={ENTRIES.map(({ title, icon, run }) => ({ label: title, icon, onAction: () => attempt(run) }))}>
      <Button variant="ghost" aria-label={`Project: ${name}`} className={styles.switcher}>
        <span>{name}</span>
        <ChevronDown aria-hidden />
      </Button>
    </MenuButton>
  );
}
