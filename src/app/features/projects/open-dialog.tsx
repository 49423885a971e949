import type { ReactNode } from 'react';
import { useWorkspace } from '../../workspace/store.ts';
import type { ProjectDialog } from './dialogs.tsx';
import { createFile, renameFile } from './file-actions.ts';
import { NameDialog } from './name-dialog.tsx';
import { NewProjectDialog } from './new-project-dialog.tsx';
import { renameProject } from './project-actions.ts';
import { ProjectList } from './project-list.tsx';
import { VersionsDialog } from './versions-dialog.tsx';

export function OpenDialog({ dialog, onClose }: { dialog: ProjectDialog; onClose: () => void }): ReactNode {
  const { projectId, project } = useWorkspace.getState();
  switch (dialog.kind) {
    case 'projects':
      return <ProjectList onClose={onClose} />;
    case 'new-project':
      return <NewProjectDialog onClose={onClose} />;
    case 'versions':
      return <VersionsDialog onClose={onClose} />;
    case 'rename-project':
      return (
        <NameDialog
          title="Rename project"
          name={project.catalogue.name}
          onSubmit={(name) => renameProject(projectId, name)}
          onClose={onClose}
        />
      );
    case 'new-file':
      return (
        <NameDialog
          title={`New ${dialog.type}`}
          name=""
          onSubmit={(name) => createFile(dialog.type, name)}
          onClose={onClose}
        />
      );
    case 'rename-file':
      return (
        <NameDialog
          title="Rename file"
          name={dialog.file}
          onSubmit={(name) => renameFile(dialog.file, name)}
          onClose={onClose}
        />
      );
  }
}
