import { expect } from '@playwright/test';

/** The Verify page. */
export class Verify {
  constructor(page) {
    this.page = page;
    this.results = page.getByRole('status', { name: 'Results' });
    this.editor = page.getByRole('region', { name: 'Scenario', exact: true });
    this.races = page.getByRole('region', { name: 'Race finder' });
    this.searchStatus = this.races.getByRole('status', { name: 'Search' });
    this.compare = page.getByRole('region', { name: 'Compare rule sets' });
  }

  scenario(name) {
    return this.page.getByRole('list', { name: 'Scenarios' }).getByRole('listitem', { name, exact: true });
  }

  async select(name) {
    await this.scenario(name).getByRole('button').first().click();
  }

  async choose(label, option) {
    await this.page.getByRole('combobox', { name: label }).click();
    await this.page.getByRole('option', { name: option }).click();
  }

  async startSearch() {
    await this.races.getByRole('button', { name: /Find races|Search again/ }).click();
  }

  async search(summary) {
    await this.startSearch();
    await expect(this.searchStatus).toContainText(summary);
  }
}
