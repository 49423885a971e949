import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components/ListBox';
import type { Expression } from '../../../core/expressions/expression.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { SegmentedControl } from '../../ui/segmented-control.tsx';
import { CodeEditor, type CodeEditorHandle } from './code-editor.tsx';
import { completeExpression } from './complete-expression.ts';
import styles from './expression-builder.module.css';
import {
  type ExpressionContext,
  languageOf,
  useSampleTree,
  useSyntaxFault,
  withNamespaces,
} from './expression-context.ts';
import { LiveResult } from './live-result.tsx';
import { NodeTree } from './node-tree.tsx';
import { FUNCTIONS, namesOf } from './vocabulary.ts';

export const LANGUAGE_NAMES = { feel: 'FEEL', xpath: 'XPath' };
const LANGUAGES = (['feel', 'xpath'] as const).map((id) => ({ id, label: LANGUAGE_NAMES[id] }));
const PAGES = (['Names', 'Functions'] as const).map((id) => ({ id, label: id }));

interface ExpressionBuilderProps {
  /** What the expression is for. */
  label: string;
  initial: Expression;
  context: ExpressionContext;
  onSubmit: (expression: Expression) => void;
  onClose: () => void;
}

export function ExpressionBuilder({ label, initial, context, onSubmit, onClose }: ExpressionBuilderProps): ReactNode {
  const readsXml = context.definition?.format === 'xml';
  const [draft, setDraft] = useState<Expression>(
    readsXml && !initial.text ? { ...initial, language: 'xpath' } : initial,
  );
  const [page, setPage] = useState<'Names' | 'Functions'>('Names');
  const editor = useRef<CodeEditorHandle>(null);
  const { roots, error } = useSampleTree(context);
  const expression = useMemo(() => withNamespaces(draft, roots), [draft, roots]);
  const settled = useDeferredValue(expression);
  const fault = useSyntaxFault(settled);
  const { language } = draft;
  const names = namesOf(language, context, roots);
  const submit = (): void => onSubmit({ ...expression, text: expression.text.trim() });

  return (
    <Dialog title="Expression Builder" subtitle={label} width={860} flush onClose={onClose} onSubmit={submit}>
      <div className={styles.columns}>
        <div className={styles.main}>
          <div className={styles.heading}>
            <span>Expression</span>
            {readsXml || initial.language === 'xpath' ? (
              <SegmentedControl
                label="Language"
                options={LANGUAGES}
                value={language}
                onChange={(id) => setDraft({ ...draft, language: id })}
              />
            ) : (
              <span className={styles.hint}>{LANGUAGE_NAMES[language]}</span>
            )}
          </div>
          <CodeEditor
            ref={editor}
            label="Expression"
            language={language}
            height={150}
            autoFocus
            value={draft.text}
            onChange={(text) =>
              setDraft((old) => ({ ...old, text, language: readsXml ? languageOf(text, old.language) : old.language }))
            }
            onSubmit={submit}
            markers={fault && [fault]}
            complete={(text, offset) => completeExpression(language, names, text.slice(0, offset))}
          />
          <LiveResult expression={settled} fault={fault} context={context} />
        </div>
        <div className={styles.side}>
          <SegmentedControl label="Insert" options={PAGES} value={page} onChange={setPage} />
          <p className={styles.hint}>
            {error ? `The sample cannot be read: ${error}` : 'Click one to insert it at the cursor.'}
          </p>
          {page === 'Names' ? (
            <NodeTree label="Names" roots={names} onPick={(node) => editor.current?.insert(node.expression.text)} />
          ) : (
            <ListBox aria-label="Functions" className={styles.functions}>
              {FUNCTIONS[language].map(({ name, parameters }) => (
                <ListBoxItem
                  key={name}
                  id={name}
                  textValue={name}
                  onAction={() => editor.current?.insert(parameters ? `${name}(` : `${name}()`)}
                >
                  <code>
                    {name}
                    <span className={styles.hint}>({parameters})</span>
                  </code>
                </ListBoxItem>
              ))}
            </ListBox>
          )}
        </div>
      </div>
    </Dialog>
  );
}
