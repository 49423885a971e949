import { lazy, type ReactNode, type Ref, Suspense } from 'react';
import type { TextRange } from '../../../core/values/payload-tree.ts';
import styles from './code-editor.module.css';

const MonacoEditor = lazy(() => import('./monaco/monaco-editor.tsx'));

type CodeLanguage = 'json' | 'xml' | 'yaml' | 'email' | 'feel' | 'xpath';

/** An error on a range, or on a line (from 1). */
export type CodeMarker = { text: string } & (TextRange | { line: number | undefined });

export interface CodeHighlight extends TextRange {
  /** A key's colour number. */
  color: number;
  /** Shown on hover. */
  text?: string;
}

export interface Completion {
  label: string;
  /** Replaces the text from `from` to the cursor; the label when absent. */
  insert?: string;
  from: number;
  detail?: string;
  kind?: 'field' | 'variable' | 'function' | 'keyword';
}

export interface CodeEditorHandle {
  /** Replaces the selection, and focuses the editor. */
  insert(text: string): void;
}

export interface CodeEditorProps {
  label: string;
  language: CodeLanguage;
  value: string;
  onChange?: (value: string) => void;
  /** Ctrl+Enter. */
  onSubmit?: () => void;
  onBlur?: () => void;
  markers?: readonly CodeMarker[];
  highlights?: readonly CodeHighlight[];
  complete?: (text: string, offset: number) => Completion[];
  /** A line to scroll to. */
  line?: number;
  /** In pixels. Without it the editor fills its parent. */
  height?: number;
  lineNumbers?: boolean;
  /** False for a whole file, whose lines are the user's own. A payload often comes as one line. */
  wraps?: boolean;
  readOnly?: boolean;
  autoFocus?: boolean;
  ref?: Ref<CodeEditorHandle>;
}

/** Monaco, loaded when it is first shown. Tab moves the focus, as in any other field. */
export function CodeEditor(props: CodeEditorProps): ReactNode {
  const { height, value } = props;
  return (
    <div className={styles.frame} style={{ height }} data-framed={height !== undefined || undefined}>
      <Suspense fallback={<pre className={styles.loading}>{value.slice(0, 5000)}</pre>}>
        <MonacoEditor {...props} />
      </Suspense>
    </div>
  );
}
