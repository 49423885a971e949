import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import 'monaco-editor/features/bracketMatching/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/linesOperations/register';
import 'monaco-editor/features/wordOperations/register';
import 'monaco-editor/languages/definitions/xml/register';
import 'monaco-editor/languages/definitions/yaml/register';
import { editor } from 'monaco-editor/editor';
import { registerCompletions } from './completions.ts';
import { registerLanguages } from './languages.ts';
import { followTheme } from './theme.ts';

const getWorker = (): Worker => new Worker(new URL('./editor-worker.ts', import.meta.url), { type: 'module' });
Object.assign(globalThis, { MonacoEnvironment: { getWorker } });
registerLanguages();
registerCompletions();
followTheme();
// Monaco measures characters once, perhaps before the font has arrived.
document.fonts.addEventListener('loadingdone', () => editor.remeasureFonts());

export const EDITOR_OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  contextmenu: false,
  editContext: false,
  fixedOverflowWidgets: true,
  folding: false,
  fontFamily: getComputedStyle(document.documentElement).getPropertyValue('--font-mono'),
  fontSize: 12,
  guides: { indentation: false },
  lineDecorationsWidth: 12,
  lineHeight: 19,
  lineNumbersMinChars: 3,
  minimap: { enabled: false },
  occurrencesHighlight: 'off',
  overviewRulerLanes: 0,
  padding: { top: 8, bottom: 8 },
  renderLineHighlight: 'none',
  renderValidationDecorations: 'on',
  scrollBeyondLastLine: false,
  scrollbar: {
    alwaysConsumeMouseWheel: false,
    useShadows: false,
    verticalScrollbarSize: 8,
    horizontalScrollbarSize: 8,
  },
  tabFocusMode: true,
  tabSize: 2,
  wordBasedSuggestions: 'off',
};
