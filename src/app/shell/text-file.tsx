import { type ComponentProps, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { isDiagramFile } from '../../core/project/project.ts';
import { CodeEditor } from '../features/expression-builder/code-editor.tsx';
import { textOf } from '../storage/file-changes.ts';
import { Callout } from '../ui/callout.tsx';
import { holdDraft, submitDrafts } from '../workspace/edit-queue.ts';
import { commitTyping } from '../workspace/edits.ts';
import { notifyFailure } from '../workspace/notices.ts';
import { faultOf } from '../workspace/project-files.ts';
import { useWorkspace } from '../workspace/store.ts';
import styles from './editor-area.module.css';

const TYPING_DELAY = 400;

/** The file's text, or what is typed and not yet part of the project. */
function useTypedText(file: string): [text: string, type: (text: string) => void] {
  const saved = useWorkspace(({ project }) => textOf(project.files, file) ?? '');
  const [draft, setDraft] = useState<string>();
  const unsubmitted = useRef<string>(undefined);

  useEffect(() => {
    if (draft === undefined) return undefined;
    const timer = setTimeout(submitDrafts, TYPING_DELAY);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => submitDrafts, []);

  function submit(): void {
    const text = unsubmitted.current!;
    unsubmitted.current = undefined;
    commitTyping(file, text).then(() => setDraft((typed) => (typed === text ? undefined : typed)), notifyFailure);
  }

  function type(text: string): void {
    if (unsubmitted.current === undefined) holdDraft(submit);
    unsubmitted.current = text;
    setDraft(text);
  }

  return [draft ?? saved, type];
}

type TextFileProps = { file: string } & Pick<ComponentProps<typeof CodeEditor>, 'markers' | 'complete'>;

/** Any file of the project as text. What does not parse is saved all the same, and shown with its line. */
export function TextFile({ file, markers, complete }: TextFileProps): ReactNode {
  const [text, type] = useTypedText(file);
  const fault = useWorkspace(({ project }) => faultOf(project, file));
  const line = useWorkspace(({ revealed }) => (revealed?.file === file ? revealed.line : undefined));
  const readOnly = useWorkspace((workspace) => workspace.readOnly);
  const allMarkers = useMemo(() => (fault ? [{ text: fault.text, line: fault.line ?? 1 }] : markers), [fault, markers]);
  const language = isDiagramFile(file) || file.endsWith('.xml') ? 'xml' : file.endsWith('.json') ? 'json' : 'yaml';

  return (
    <div className={styles.text}>
      <CodeEditor
        {...{ language, line, readOnly, complete }}
        label={`Text of ${file}`}
        value={text}
        wraps={false}
        onChange={type}
        markers={allMarkers}
      />
      {fault && !isDiagramFile(file) && (
        <Callout tone="danger" role="alert">
          {fault.line ? `${file}:${fault.line}` : file}: {fault.text}
        </Callout>
      )}
    </div>
  );
}
