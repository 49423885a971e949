import { expect } from '@playwright/test';

/** The Structure tree, and the Usages and Aliases tabs that go with it. */
export class Structure {
  constructor(page) {
    this.page = page;
    this.tree = page.getByRole('tree', { name: 'Structure' });
    this.selected = this.tree.getByRole('treeitem', { selected: true });
    this.usages = page.getByRole('list', { name: 'Usages' }).getByRole('button');
    this.matrix = page.getByRole('table', { name: 'Aliases by message and property' });
  }

  /** `kind` tells namesakes apart: element, key, property, message, signal, conversation, scenario or group. */
  row(name, kind?) {
    return this.tree.locator(`[data-name=${JSON.stringify(name)}]${kind ? `[data-kind="${kind}"]` : ''}`);
  }

  /** Right-click on a row, then a menu item. */
  async choose(row, menuItem) {
    await row.click({ button: 'right' });
    await this.page.getByRole('menuitem', { name: menuItem, exact: true }).click();
  }

  async filter(text) {
    await this.page.getByRole('region', { name: 'Left panel' }).getByRole('button', { name: 'Filter' }).click();
    await this.page.getByRole('textbox', { name: 'Filter by name' }).fill(text);
  }

  async expectAliases(message, cells) {
    const row = this.matrix.getByRole('row').filter({ has: this.page.getByRole('rowheader', { name: message }) });
    await expect(row.getByRole('cell')).toHaveText(cells);
  }
}
