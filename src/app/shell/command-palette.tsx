import { Search } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { Autocomplete } from 'react-aria-components/Autocomplete';
import { Keyboard, Menu, MenuItem } from 'react-aria-components/Menu';
import { labelOf, nodesOf } from '../../core/project/elements.ts';
import { Dialog } from '../ui/dialog.tsx';
import { OptionContent } from '../ui/option-list.tsx';
import popover from '../ui/popover.module.css';
import { TextField } from '../ui/text-field.tsx';
import { openFile, reveal } from '../workspace/navigation.ts';
import { attempt } from '../workspace/notices.ts';
import { useWorkspace } from '../workspace/store.ts';
import styles from './command-palette.module.css';
import { type Command, useCommandLists } from './commands.ts';
import { shortcutLabel } from './shortcuts.ts';

const MOST_RESULTS = 50;

function everything(lists: (readonly Command[])[]): Command[] {
  const { project } = useWorkspace.getState();
  const commands = lists.flat().filter(({ id }) => id !== 'palette');
  const files = Object.keys(project.files).map((file) => ({
    id: `file ${file}`,
    title: file,
    section: 'Open file',
    run: () => openFile(file),
  }));
  const elements = nodesOf(project).map(({ file, process, node }) => ({
    id: `element ${file} ${node.id}`,
    title: labelOf(node),
    section: `${labelOf(process)} · ${node.id}`,
    run: () => reveal(file, node.id),
  }));
  return [...commands, ...files, ...elements];
}

/** Those that have every word, titles that start with the query first. */
function matching(commands: Command[], query: string): Command[] {
  const wanted = query.trim().toLowerCase();
  const words = wanted.split(/\s+/);
  const rank = ({ title }: Command): number =>
    title.toLowerCase() === wanted ? 0 : title.toLowerCase().startsWith(wanted) ? 1 : 2;
  return commands
    .filter(({ title, section = '' }) => words.every((word) => `${title} ${section}`.toLowerCase().includes(word)))
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, MOST_RESULTS);
}

export function CommandPalette({ onClose }: { onClose: () => void }): ReactNode {
  const lists = useCommandLists();
  const commands = useMemo(() => everything(lists), [lists]);
  const [query, setQuery] = useState('');
  const results = useMemo(() => matching(commands, query), [commands, query]);

  function run(command: Command): void {
    onClose();
    // The closing dialog first gives the focus back, and the command may want it.
    setTimeout(() => requestAnimationFrame(() => attempt(command.run)));
  }

  // The list loses its focused row when typing filters that row out.
  function runFirstOnEnter(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== 'Enter' || !results[0] || event.currentTarget.querySelector('[role="menuitem"][data-focused]'))
      return;
    event.preventDefault();
    event.stopPropagation();
    run(results[0]);
  }

  return (
    <Dialog title="Search or run" width={560} onClose={onClose}>
      <div className={styles.palette} onKeyDownCapture={runFirstOnEnter}>
        <Autocomplete inputValue={query} onInputChange={setQuery}>
          <TextField
            autoFocus
            label="Command, file or element"
            labelPlacement="hidden"
            placeholder="A command, file or element"
            icon={Search}
            value={query}
            onChange={setQuery}
          />
          <Menu
            aria-label="Results"
            items={results}
            className={styles.results}
            // It scrolls, so it has to take the focus.
            render={(props) => <div {...props} tabIndex={0} />}
            renderEmptyState={() => <p>Nothing has this name.</p>}
          >
            {(command) => (
              <MenuItem textValue={command.title} className={popover.item} onAction={() => run(command)}>
                <OptionContent label={command.title} detail={command.section} />
                {command.shortcut && (
                  <Keyboard className={popover.shortcut}>{shortcutLabel(command.shortcut)}</Keyboard>
                )}
              </MenuItem>
            )}
          </Menu>
        </Autocomplete>
      </div>
    </Dialog>
  );
}
