import { expect } from '@playwright/test';

/** The Problems tab. */
export class Problems {
  constructor(page) {
    this.page = page;
    this.summary = page.getByRole('status', { name: 'Checks' });
    this.rows = page.getByRole('list', { name: 'Problems' }).getByRole('listitem');
  }

  /** By its code, or any of its text. */
  row(text) {
    return this.rows.filter({ hasText: text });
  }

  async show(text) {
    await this.row(text).getByRole('button').first().click();
  }

  async fix(text) {
    await this.row(text).getByRole('button', { name: /^Fix/ }).click();
    await expect(this.row(text)).toHaveCount(0);
  }

  /** The worker that runs the checks. */
  async worker() {
    await expect(this.summary).toHaveAttribute('data-checking', 'false');
    return this.page.workers().findLast((worker) => worker.url().includes('checks-worker'));
  }
}
