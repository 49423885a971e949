import {
  Braces,
  FileCode,
  FilePlus,
  FlaskConical,
  type LucideIcon,
  Pencil,
  Plus,
  Trash2,
  Workflow,
  X,
} from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Tab, TabList, Tabs } from 'react-aria-components/Tabs';
import { useShallow } from 'zustand/react/shallow';
import { baseNameOf } from '../../core/project/paths.ts';
import { CATALOGUE_FILE, isDiagramFile, isScenarioFile } from '../../core/project/project.ts';
import { showProjectDialog } from '../features/projects/dialogs.tsx';
import { deleteFile } from '../features/projects/file-actions.ts';
import { IconButton } from '../ui/button.tsx';
import { ContextMenu, MenuButton, type MenuEntry } from '../ui/menu.tsx';
import { closeFile, openFile } from '../workspace/navigation.ts';
import { attempt } from '../workspace/notices.ts';
import { useWorkspace } from '../workspace/store.ts';
import styles from './editor-area.module.css';

function iconOf(file: string): LucideIcon {
  if (isDiagramFile(file)) return Workflow;
  if (isScenarioFile(file)) return FlaskConical;
  return file.endsWith('.json') ? Braces : FileCode;
}

function actionsOn(file: string): MenuEntry[] {
  const isDisabled = file === CATALOGUE_FILE;
  return [
    { label: 'Rename', icon: Pencil, isDisabled, onAction: () => showProjectDialog({ kind: 'rename-file', file }) },
    { label: 'Close', icon: X, onAction: () => closeFile(file) },
    'separator',
    { label: 'Delete', icon: Trash2, isDisabled, isDestructive: true, onAction: () => attempt(() => deleteFile(file)) },
  ];
}

function NewFileMenu(): ReactNode {
  const closed = useWorkspace(
    useShallow(({ project, openFiles }) =>
      Object.keys(project.files)
        .filter((file) => !openFiles.includes(file))
        .toSorted(),
    ),
  );
  const items: MenuEntry[] = [
    { label: 'New diagram', icon: FilePlus, onAction: () => showProjectDialog({ kind: 'new-file', type: 'diagram' }) },
    {
      label: 'New scenario',
      icon: FilePlus,
      onAction: () => showProjectDialog({ kind: 'new-file', type: 'scenario' }),
    },
    ...(closed.length > 0 ? (['separator'] as const) : []),
    ...closed.map((file) => ({ label: file, icon: iconOf(file), onAction: () => openFile(file) })),
  ];
  return (
    <MenuButton items={items}>
      <IconButton icon={Plus} label="New or open file" />
    </MenuButton>
  );
}

export function FileTabs(): ReactNode {
  const openFiles = useWorkspace((workspace) => workspace.openFiles);
  const activeFile = useWorkspace((workspace) => workspace.activeFile);
  const [menu, setMenu] = useState<{ file: string; x: number; y: number }>();

  const tabs = openFiles.map((file) => {
    const Icon = iconOf(file);
    const hasNamesake = openFiles.some((other) => other !== file && baseNameOf(other) === baseNameOf(file));
    return (
      <Tab
        key={file}
        id={file}
        className={styles.tab}
        // The editor is no tab panel, since it outlives the tab list.
        render={(props) => <div {...(props as ComponentProps<'div'>)} aria-controls={undefined} />}
        onAuxClick={({ button }) => button === 1 && closeFile(file)}
        onDoubleClick={() => file !== CATALOGUE_FILE && showProjectDialog({ kind: 'rename-file', file })}
        onContextMenu={(event) => {
          event.preventDefault();
          setMenu({ file, x: event.clientX, y: event.clientY });
        }}
      >
        <Icon aria-hidden />
        {hasNamesake ? file : baseNameOf(file)}
        {/* A tab may hold no button. The keyboard closes it from its menu or the command palette. */}
        <span
          aria-hidden
          title={`Close ${file}`}
          className={styles.close}
          onPointerDown={(event) => event.stopPropagation()}
          onClick={(event) => {
            event.stopPropagation();
            closeFile(file);
          }}
        >
          <X />
        </span>
      </Tab>
    );
  });

  return (
    <div className={styles.files}>
      {activeFile !== undefined && (
        <Tabs
          className={styles.tabs}
          selectedKey={activeFile}
          onSelectionChange={(file) => file !== activeFile && openFile(String(file))}
        >
          <TabList aria-label="Open files" className={styles.tabs}>
            {tabs}
          </TabList>
        </Tabs>
      )}
      <NewFileMenu />
      {menu && (
        <ContextMenu label={menu.file} at={menu} items={actionsOn(menu.file)} onClose={() => setMenu(undefined)} />
      )}
    </div>
  );
}
