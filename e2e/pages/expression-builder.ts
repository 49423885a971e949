import { expect } from '@playwright/test';

export class ExpressionBuilder {
  constructor(page) {
    this.page = page;
    this.root = page.getByRole('dialog', { name: 'Expression Builder' });
    this.editor = this.root.getByRole('textbox', { name: 'Expression', exact: true });
    this.result = this.root.getByRole('status', { name: 'Result' });
    this.underline = this.root.locator('.squiggly-error');
  }

  /** Types, and takes the completion that is offered first. */
  async complete(typed, offered) {
    await this.page.keyboard.type(typed);
    const choice = this.root.locator('.suggest-widget.visible .monaco-list-row.focused .label-name');
    await expect(choice).toHaveText(offered);
    await this.page.keyboard.press('Enter');
  }

  async expectColoursApart(...tokens) {
    const colourOf = (token) =>
      this.root
        .locator('.view-line > span > span', { hasText: token })
        .first()
        .evaluate((span) => getComputedStyle(span).color);
    await expect.poll(async () => new Set(await Promise.all(tokens.map(colourOf))).size).toBe(tokens.length);
  }
}
