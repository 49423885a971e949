import { editor, KeyCode } from 'monaco-editor/editor';
import { type ReactNode, useEffect, useEffectEvent, useImperativeHandle, useRef } from 'react';
import styles from '../code-editor.module.css';
import type { CodeEditorProps } from '../code-editor.tsx';
import { decorationsOf, showMarkers } from './annotations.ts';
import { completers } from './completions.ts';
import { EDITOR_OPTIONS } from './setup.ts';

interface Session {
  view: editor.IStandaloneCodeEditor;
  model: editor.ITextModel;
  /** Texts that were reported and have not come back as `value`. One that comes back late must not undo newer typing. */
  reported: string[];
  isApplyingValue: boolean;
}

function applyValue(session: Session, value: string): void {
  const { model, reported } = session;
  const echo = reported.lastIndexOf(value);
  reported.splice(0, echo < 0 ? reported.length : echo + 1);
  if (echo >= 0 || value === model.getValue()) return;
  session.isApplyingValue = true;
  model.pushStackElement();
  model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: value }], () => null);
  model.pushStackElement();
  session.isApplyingValue = false;
}

export default function MonacoEditor({ ref, ...props }: CodeEditorProps): ReactNode {
  const { label, language, value, markers, highlights, complete, line, readOnly = false, wraps = true } = props;
  const isExpression = language === 'feel' || language === 'xpath';
  const { lineNumbers = !isExpression } = props;
  const host = useRef<HTMLDivElement>(null);
  const session = useRef<Session>(null);
  const latest = useEffectEvent(() => props);

  useEffect(() => {
    if (!host.current) return undefined;
    const model = editor.createModel(latest().value, latest().language);
    model.updateOptions({ tabSize: 2 });
    const view = editor.create(host.current, { ...EDITOR_OPTIONS, model });
    const current: Session = { view, model, reported: [], isApplyingValue: false };
    session.current = current;
    model.onDidChangeContent(() => {
      if (current.isApplyingValue) return;
      const text = model.getValue();
      current.reported.push(text);
      latest().onChange?.(text);
    });
    view.onDidBlurEditorWidget(() => latest().onBlur?.());
    view.onKeyDown((event) => {
      const { onSubmit } = latest();
      if (!onSubmit || event.keyCode !== KeyCode.Enter || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      onSubmit();
    });
    if (latest().autoFocus) {
      view.setPosition(model.getFullModelRange().getEndPosition());
      view.focus();
    }
    return () => {
      view.dispose();
      model.dispose();
    };
  }, []);

  useEffect(() => {
    if (!session.current) return;
    const { view, model } = session.current;
    editor.setModelLanguage(model, language);
    completers.set(model, complete);
    view.updateOptions({
      ariaLabel: label,
      readOnly,
      lineNumbers: lineNumbers ? 'on' : 'off',
      wordWrap: wraps ? 'on' : 'off',
      // To Monaco every plain YAML value is a string, in which it offers nothing by itself.
      quickSuggestions: { other: true, strings: language === 'yaml' },
    });
  }, [language, complete, label, readOnly, lineNumbers, wraps]);

  useEffect(() => {
    if (session.current) applyValue(session.current, value);
  }, [value]);

  useEffect(() => {
    if (!session.current) return undefined;
    const { view, model } = session.current;
    showMarkers(model, markers ?? []);
    const decorations = view.createDecorationsCollection(decorationsOf(model, highlights ?? []));
    return () => decorations.clear();
  }, [value, markers, highlights]);

  useEffect(() => {
    if (line === undefined) return;
    session.current?.view.setPosition({ lineNumber: line, column: 1 });
    session.current?.view.revealLineInCenter(line);
  }, [line]);

  useImperativeHandle(ref, () => ({
    insert(text) {
      const view = session.current?.view;
      const range = view?.getSelection();
      if (range) view?.executeEdits('insert', [{ range, text, forceMoveMarkers: true }]);
      view?.focus();
    },
  }));

  return <div ref={host} className={styles.host} />;
}
