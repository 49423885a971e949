import { expect, test as base } from '@playwright/test';
import { openProject } from '../../src/core/open-project.ts';
import { nodesOf } from '../../src/core/project/elements.ts';
import { Canvas } from './canvas.ts';
import { readStoredFiles, storeProject } from './studio-storage.ts';

/** The application's frame: top bar, file tabs, panels and project storage. */
export class Studio {
  constructor(page) {
    this.page = page;
    this.canvas = new Canvas(page);
    this.left = page.getByRole('region', { name: 'Left panel' });
    this.right = page.getByRole('region', { name: 'Right panel' });
    this.bottom = page.getByRole('region', { name: 'Bottom panel' });
    this.notices = page.getByRole('region', { name: 'Notices' });
    this.saveStatus = page.getByRole('status', { name: 'Save status' });
    this.undoButton = page.getByRole('banner').getByRole('button', { name: 'Undo' });
    this.redoButton = page.getByRole('banner').getByRole('button', { name: 'Redo' });
  }

  /** Opens a project of these files (text by path), or without any what a visit opens: at first the example. */
  async open(files) {
    const id = files && (await storeProject(this.page, files));
    await this.page.goto(id ? `./#${id}` : './');
    await this.ready();
  }

  async ready() {
    await this.saveStatus.waitFor();
    await this.page.getByRole('main').locator('[aria-busy="true"]').first().waitFor({ state: 'detached' });
  }

  async saved() {
    await expect(this.saveStatus).toHaveText('Saved');
  }

  async reload() {
    await this.saved();
    await this.page.reload();
    await this.ready();
  }

  /** The open project's files as storage has them, once all is saved. */
  async files() {
    await this.saved();
    return readStoredFiles(this.page);
  }

  /** The saved project's flow nodes by id, in one file or in all. */
  async nodes(file?) {
    const found = nodesOf(await openProject(await this.files())).filter((place) => !file || place.file === file);
    return Object.fromEntries(found.map(({ node }) => [node.id, node]));
  }

  /** The bytes of the file that `action` downloads. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return Buffer.concat(await (await download.createReadStream()).toArray());
  }

  async undo() {
    await this.undoButton.click();
    await this.saved();
  }

  async redo() {
    await this.redoButton.click();
    await this.saved();
  }

  async switchTo(mode) {
    const choice = this.page.getByRole('radiogroup', { name: 'Mode' }).getByRole('radio', { name: mode });
    await choice.click();
    await expect(choice).toBeChecked();
  }

  async choose(menuItem) {
    await this.page.getByRole('menuitem', { name: menuItem, exact: true }).click();
  }

  async projectMenu(menuItem) {
    await this.page.getByRole('button', { name: /^Project: / }).click();
    await this.choose(menuItem);
  }

  /** Fills in a dialog that asks for a name, and submits it. */
  async giveName(dialogTitle, name) {
    const dialog = this.page.getByRole('dialog', { name: dialogTitle });
    await dialog.getByRole('textbox', { name: 'Name' }).fill(name);
    await this.page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
    await this.ready();
  }

  async newProject(name) {
    await this.projectMenu('New project');
    await this.giveName('New project', name);
  }

  async newDiagram(name) {
    await this.page.getByRole('button', { name: 'New or open file' }).click();
    await this.choose('New diagram');
    await this.giveName('New diagram', name);
  }

  fileTab(name) {
    return this.page.getByRole('tablist', { name: 'Open files' }).getByRole('tab', { name, exact: true });
  }

  async showBottomTab(name) {
    await this.bottom.getByRole('tab', { name }).click();
  }

  /** Runs the command palette's first match. */
  async run(query) {
    await this.page.keyboard.press('ControlOrMeta+k');
    const palette = this.page.getByRole('dialog', { name: 'Search or run' });
    await palette.getByRole('textbox').fill(query);
    await palette.getByRole('menuitem').filter({ hasText: query }).first().click();
    await expect(palette).toBeHidden();
  }
}

/** Gives a test a `studio`, and fails it if the page throws or breaks its Content-Security-Policy. */
export const test = base.extend({
  studio: async ({ page }, provide) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    await provide(new Studio(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
