import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

/** The Import and Export dialogs. */
export class Transfer {
  constructor(studio) {
    this.studio = studio;
    this.page = studio.page;
    this.importDialog = this.page.getByRole('dialog', { name: 'Import', exact: true });
    this.exportDialog = this.page.getByRole('dialog', { name: 'Export' });
    this.importButton = this.importDialog.getByRole('button', { name: 'Import', exact: true });
  }

  /** Picks paths on the disk, or files given as content by name. */
  async pick(files, button = 'Choose files') {
    if (!(await this.importDialog.isVisible())) await this.studio.projectMenu('Import');
    const chooser = this.page.waitForEvent('filechooser');
    await this.importDialog.getByRole('button', { name: button }).click();
    const given = Array.isArray(files)
      ? files
      : Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) }));
    await (await chooser).setFiles(given);
  }

  /** Drops files or folders of the disk on the window, as a file manager does. */
  async drop(paths) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    const drag = (type) => session.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
    await drag('dragEnter');
    await drag('dragOver');
    await expect(this.page.getByText('Drop to import')).toBeVisible();
    await drag('drop');
  }

  async submit() {
    await this.importButton.click();
    await expect(this.importDialog).toBeHidden();
    await this.studio.ready();
  }

  notes(group) {
    return this.page.getByRole('dialog').getByRole('list', { name: group, includeHidden: true });
  }

  /** Presses a button of the open dialog, and gives the file that it downloads. */
  async download(button) {
    const started = this.page.waitForEvent('download');
    await this.page.getByRole('dialog').getByRole('button', { name: button }).click();
    const download = await started;
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}
