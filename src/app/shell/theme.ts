import { create } from 'zustand';
import { preferences } from '../storage/preferences.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export const useTheme = create<Theme>(() => THEMES.find((theme) => theme === preferences.getItem('theme')) ?? 'system');

export function setTheme(theme: Theme): void {
  useTheme.setState(theme, true);
  preferences.setItem('theme', theme);
  if (theme === 'system') delete document.documentElement.dataset.theme;
  else document.documentElement.dataset.theme = theme;
}
