import { expect } from '@playwright/test';
import { openProject } from '../../src/core/open-project.ts';
import { nodesOf } from '../../src/core/project/elements.ts';
import { setCode } from './code-editor.ts';
import { chooseOption, CorrelationDialog, submit } from './correlation-dialog.ts';

export class Inspector {
  constructor(studio) {
    this.studio = studio;
    this.page = studio.page;
    this.root = studio.page.getByRole('region', { name: 'Inspector', exact: true });
    this.correlations = this.button('Correlations');
  }

  async show(id, tab = 'Implementation') {
    await this.studio.canvas.select(id);
    await this.tab(tab);
  }

  async tab(name) {
    await this.root.getByRole('tab', { name }).click();
  }

  button(name) {
    return this.root.getByRole('button', { name, exact: true });
  }

  checkbox(name) {
    return this.root.getByRole('checkbox', { name, exact: true });
  }

  field(name) {
    return this.root
      .getByRole('textbox', { name, exact: true })
      .or(this.root.getByRole('combobox', { name, exact: true }));
  }

  async fill(name, text) {
    await this.field(name).fill(text);
    await this.page.keyboard.press('Enter');
  }

  /** The box shows the project, so it changes only once the edit is made. */
  async check(name) {
    await this.checkbox(name).click();
    await expect(this.checkbox(name)).toBeChecked();
  }

  choose(label, option) {
    return chooseOption(this.root, label, option);
  }

  async newMessage(name, sample) {
    await this.choose('Message', 'New message…');
    const dialog = this.page.getByRole('dialog', { name: 'Create Message' });
    await dialog.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
    if (sample) await setCode(dialog, 'Sample payload', sample);
    await submit(dialog);
  }

  async openCorrelations(id) {
    if (id) await this.show(id);
    await this.correlations.click();
    const dialog = new CorrelationDialog(this.page);
    await expect(dialog.root).toBeVisible();
    return dialog;
  }

  /** The saved project, read as the command reads it, with its flow nodes by id. */
  async savedModel() {
    const project = await openProject(await this.studio.files());
    return { ...project, nodes: Object.fromEntries(nodesOf(project).map(({ node }) => [node.id, node])) };
  }
}
