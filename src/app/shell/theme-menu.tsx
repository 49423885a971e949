import { Moon, Sun, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/button.tsx';
import { MenuButton } from '../ui/menu.tsx';
import { type Command, useCommands } from './commands.ts';
import { setTheme, THEMES, useTheme } from './theme.ts';

const LOOKS = {
  system: { label: 'System theme', icon: SunMoon },
  light: { label: 'Light theme', icon: Sun },
  dark: { label: 'Dark theme', icon: Moon },
};

const COMMANDS: Command[] = THEMES.map((theme) => ({
  id: `theme-${theme}`,
  title: LOOKS[theme].label,
  section: 'View',
  run: () => setTheme(theme),
}));

export function ThemeMenu(): ReactNode {
  useCommands(COMMANDS);
  return (
    <MenuButton
      placement="bottom end"
      items={THEMES.map((theme) => ({ ...LOOKS[theme], onAction: () => setTheme(theme) }))}
    >
      <IconButton icon={LOOKS[useTheme()].icon} label="Theme" />
    </MenuButton>
  );
}
