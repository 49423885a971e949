/** The panel that says why, or why not, for the selected message or waiting token. */
export class Explanation {
  constructor(page) {
    this.root = page.getByRole('region', { name: 'Explanation' });
    this.title = this.root.locator('header');
    this.nearMisses = this.root.getByRole('list', { name: 'Near misses' }).getByRole('listitem');
    this.aliasValues = this.root.getByRole('list', { name: 'Alias values' }).getByRole('listitem');
    this.keys = this.root.getByRole('list', { name: 'Keys' }).getByRole('listitem');
    this.attempts = this.root.getByRole('list', { name: 'Earlier attempts' }).getByRole('listitem');
    this.comparisons = this.root.locator('tbody tr');
  }

  async press(name) {
    await this.root.getByRole('button', { name, exact: true }).click();
  }

  async follow(name) {
    await this.root.getByRole('link', { name, exact: true }).first().click();
  }
}
