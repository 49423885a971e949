import { type ReactNode, useRef } from 'react';
import {
  Keyboard,
  Menu,
  MenuItem,
  MenuTrigger,
  Popover,
  type PopoverProps,
  Separator,
} from 'react-aria-components/Menu';
import { type Option, OptionContent } from './option-list.tsx';
import styles from './popover.module.css';

export interface MenuAction extends Omit<Option, 'id'> {
  onAction: () => void;
  shortcut?: string;
  isDestructive?: boolean;
}

export type MenuEntry = MenuAction | 'separator';

interface MenuListProps {
  label?: string;
  items: readonly MenuEntry[];
  onClose?: () => void;
}

function MenuList({ label, items, onClose }: MenuListProps): ReactNode {
  return (
    <Menu aria-label={label} autoFocus="first" onClose={onClose} className={styles.list}>
      {items.map((item, index) =>
        item === 'separator' ? (
          <Separator key={index} className={styles.separator} />
        ) : (
          <MenuItem
            key={index}
            textValue={item.label}
            isDisabled={item.isDisabled}
            onAction={item.onAction}
            className={styles.item}
            data-destructive={item.isDestructive || undefined}
          >
            <OptionContent {...item} />
            {item.shortcut && (
              <Keyboard aria-hidden className={styles.shortcut}>
                {item.shortcut}
              </Keyboard>
            )}
          </MenuItem>
        ),
      )}
    </Menu>
  );
}

interface MenuButtonProps {
  items: readonly MenuEntry[];
  placement?: PopoverProps['placement'];
  /** A `Button` or `IconButton`. */
  children: ReactNode;
}

export function MenuButton({ items, placement = 'bottom start', children }: MenuButtonProps): ReactNode {
  return (
    <MenuTrigger>
      {children}
      <Popover className={styles.menuPopover} placement={placement} offset={4}>
        <MenuList items={items} />
      </Popover>
    </MenuTrigger>
  );
}

interface ContextMenuProps extends Required<MenuListProps> {
  /** In window coordinates. */
  at: { x: number; y: number };
}

/** A menu at a point, open for as long as it is rendered. */
export function ContextMenu({ at, ...menu }: ContextMenuProps): ReactNode {
  const anchor = useRef<HTMLSpanElement>(null);
  return (
    <>
      <span ref={anchor} className={styles.anchor} style={{ left: at.x, top: at.y }} />
      <Popover
        isOpen
        aria-label={menu.label}
        onOpenChange={menu.onClose}
        triggerRef={anchor}
        placement="bottom start"
        offset={2}
        className={styles.menuPopover}
      >
        <MenuList {...menu} />
      </Popover>
    </>
  );
}
