import { attempt } from '../workspace/notices.ts';
import { useCommandLists } from './commands.ts';

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);
const ALIASES = new Map([['Mod+Y', 'Mod+Shift+Z']]);
/** A text field has its own meaning for these. */
const TEXT_SHORTCUTS = new Set(['Mod+Z', 'Mod+Shift+Z', 'Mod+F']);

export const shortcutLabel = (shortcut: string): string =>
  shortcut.replace('Mod', IS_APPLE ? '⌘' : 'Ctrl').replaceAll('+', ' ');

function shortcutOf({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): string {
  // With Alt, Apple keyboards type another character.
  const name = altKey ? code.replace(/^(Key|Digit)/, '') : key.length === 1 ? key.toUpperCase() : key;
  const shortcut = [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift', name]
    .filter(Boolean)
    .join('+');
  return ALIASES.get(shortcut) ?? shortcut;
}

export function runShortcut(event: KeyboardEvent): void {
  // Autofill sends events without a key, and AltGr, which types characters, looks like Ctrl and Alt.
  if (!event.key || event.getModifierState('AltGraph')) return;
  const shortcut = shortcutOf(event);
  const command = useCommandLists
    .getState()
    .flat()
    .findLast((candidate) => candidate.shortcut === shortcut);
  if (!command || !(event.target instanceof Element) || event.target.closest('[role$="dialog"]')) return;
  const isTyping = event.target.closest('input, textarea, [contenteditable="true"], .monaco-editor');
  if (isTyping && (TEXT_SHORTCUTS.has(shortcut) || !shortcut.startsWith('Mod'))) return;
  event.preventDefault();
  event.stopPropagation();
  attempt(command.run);
}
