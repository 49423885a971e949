import { type editor, languages, Range } from 'monaco-editor/editor';
import type { CodeEditorProps } from '../code-editor.tsx';

const { Field, Variable, Function: Callable, Keyword } = languages.CompletionItemKind;
const KINDS = { field: Field, variable: Variable, function: Callable, keyword: Keyword };

/** Monaco asks by language, and our callers answer by editor. */
export const completers = new WeakMap<editor.ITextModel, CodeEditorProps['complete']>();

export function registerCompletions(): void {
  languages.registerCompletionItemProvider('*', {
    triggerCharacters: ['.', '/', '@'],
    provideCompletionItems(model, position) {
      const completions = completers.get(model)?.(model.getValue(), model.getOffsetAt(position)) ?? [];
      const suggestions = completions.map(({ label, insert = label, from, detail, kind = 'field' }, index) => ({
        label: { label, description: detail },
        insertText: insert,
        kind: KINDS[kind],
        range: Range.fromPositions(model.getPositionAt(from), position),
        sortText: String(index).padStart(6, '0'),
      }));
      return { suggestions, incomplete: true };
    },
  });
}
