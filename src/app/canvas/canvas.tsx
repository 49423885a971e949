import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Diagram } from '../../core/project/diagram.ts';
import { Button } from '../ui/button.tsx';
import { Callout } from '../ui/callout.tsx';
import { useEditsPending } from '../workspace/edit-queue.ts';
import { markStarted } from '../workspace/first-drawing.ts';
import { openFile } from '../workspace/navigation.ts';
import { causeOf } from '../workspace/notices.ts';
import { faultOf } from '../workspace/project-files.ts';
import { useWorkspace } from '../workspace/store.ts';
import { useCanvasCommands } from './canvas-commands.ts';
import styles from './canvas.module.css';
import type { DiagramEditor } from './diagram-editor.ts';
import { editorOf } from './editors.ts';
import { ElementMenu } from './element-menu.tsx';
import { EmptyHint } from './empty-hint.tsx';
import { Legend } from './legend.tsx';
import { Overlays } from './overlays/overlays.tsx';
import { Palette } from './palette/palette.tsx';
import { isLocked } from './read-only/index.ts';
import { useSelectionLink } from './use-selection-link.ts';
import { keepInView } from './viewport.ts';

/** The last diagram that the canvas has caught up with, and why it could not draw it, if so. */
function useDrawing(editor: DiagramEditor, diagram: Diagram | undefined): { drawn?: Diagram; failure?: string } {
  const [drawing, setDrawing] = useState<{ drawn?: Diagram; failure?: string }>({});
  useEffect(() => {
    const follow = (): void => {
      editor.follow().then(
        () => setDrawing((last) => (last.drawn === diagram && !last.failure ? last : { drawn: diagram })),
        (error: unknown) => setDrawing({ failure: causeOf(error) }),
      );
    };
    follow();
    // An edit that fails halfway changes the canvas and not the project.
    return useEditsPending.subscribe((isPending) => isPending || follow());
  }, [editor, diagram]);
  return drawing;
}

export function Canvas({ file }: { file: string }): ReactNode {
  const [editor] = useState(() => editorOf(file));
  const { modeler } = editor;
  const host = useRef<HTMLDivElement>(null);
  const diagram = useWorkspace(({ project }) => project.diagrams.find((candidate) => candidate.file === file));
  const fault = useWorkspace(({ project }) => faultOf(project, file));
  const locked = useWorkspace(isLocked);

  useLayoutEffect(() => {
    modeler.attachTo(host.current!);
    const observer = new ResizeObserver(() => keepInView(modeler));
    observer.observe(host.current!);
    // A label that is being typed is work too. Capturing puts this ahead of the check for unsaved work.
    const keepLabel = (): void => modeler.get('directEditing').complete();
    addEventListener('beforeunload', keepLabel, true);
    return () => {
      observer.disconnect();
      removeEventListener('beforeunload', keepLabel, true);
      keepLabel();
      modeler.detach();
    };
  }, [modeler]);

  const { drawn, failure } = useDrawing(editor, diagram);
  useSelectionLink(editor);
  const reason = fault ? `${fault.line ? `Line ${fault.line}: ` : ''}${fault.text}` : failure;
  const isBusy = !drawn && !reason;
  useCanvasCommands(editor, locked);
  useEffect(() => {
    if (!isBusy) markStarted();
  }, [isBusy]);

  return (
    <div className={styles.canvas} data-locked={locked || undefined} aria-busy={isBusy}>
      {drawn && !locked && <Palette modeler={modeler} />}
      <div ref={host} className={styles.host} inert={reason !== undefined} />
      {drawn && <Overlays modeler={modeler} diagram={drawn} />}
      {drawn && !locked && <Legend diagram={drawn} />}
      {drawn && !locked && <EmptyHint diagram={drawn} />}
      <ElementMenu editor={editor} />
      {reason !== undefined && (
        <div className={styles.fault}>
          <Callout
            tone="danger"
            role="alert"
            aside={<Button onPress={() => openFile(file, fault?.line ?? 1)}>Show in XML</Button>}
          >
            <strong>{file} cannot be drawn.</strong> {reason}
          </Callout>
        </div>
      )}
    </div>
  );
}
