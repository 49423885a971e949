import { editor } from 'monaco-editor/editor';

const THEME = 'correlation-studio';

/** Monaco takes only hexadecimal colours, so the browser resolves each token for the scheme in force. */
function colorOf(token: string): string {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.color = `var(--color-${token})`;
  const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
  probe.remove();
  return `#${Uint8Array.from(channels.slice(0, 3), Number).toHex()}`;
}

const SYNTAX_COLORS = {
  'code-name': ['', 'type', 'attribute.name'],
  'code-string': ['string', 'attribute.value'],
  'code-number': ['number', 'constant', 'tag'],
  'key-1': ['keyword'],
  'key-2': ['predefined'],
  'text-muted': ['comment', 'delimiter', 'metatag', 'operators'],
};

const EDITOR_COLORS = {
  surface: ['editor.background', 'editorWidget.background'],
  text: [
    'editor.foreground',
    'editorWidget.foreground',
    'editorSuggestWidget.selectedForeground',
    'editorSuggestWidget.selectedIconForeground',
  ],
  'text-muted': ['editorLineNumber.foreground', 'editorLineNumber.activeForeground'],
  'border-strong': ['editorWidget.border'],
  accent: ['focusBorder', 'editorSuggestWidget.highlightForeground', 'editorSuggestWidget.focusHighlightForeground'],
  'accent-soft': ['editorSuggestWidget.selectedBackground'],
  danger: ['editorError.foreground'],
};

const resolve = (table: Record<string, string[]>): [string, string][] =>
  Object.entries(table).flatMap(([token, names]) => names.map((name): [string, string] => [name, colorOf(token)]));

function applyTheme(): void {
  const isDark = colorOf('surface') < colorOf('text');
  editor.defineTheme(THEME, {
    base: isDark ? 'vs-dark' : 'vs',
    inherit: false,
    rules: resolve(SYNTAX_COLORS).map(([token, foreground]) => ({ token, foreground })),
    colors: Object.fromEntries(resolve(EDITOR_COLORS)),
  });
  editor.setTheme(THEME);
}

export function followTheme(): void {
  applyTheme();
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', applyTheme);
  new MutationObserver(applyTheme).observe(document.documentElement, { attributeFilter: ['data-theme'] });
}
