import { setCode } from './code-editor.ts';
import { chooseOption } from './correlation-dialog.ts';

/** Generating traffic, replaying a log, and the Results tab. */
export class Volume {
  constructor(studio) {
    const { page, bottom } = studio;
    this.studio = studio;
    this.page = page;
    this.dialog = page.getByRole('dialog', { name: /^(Generate traffic|Replay a message log)$/ });
    this.check = this.dialog.getByRole('status', { name: 'Log check' });
    this.outcomes = bottom.getByRole('region', { name: 'Outcomes' }).locator('tbody tr');
    this.chart = bottom.getByRole('img', { name: /^Waiting instances over/ });
  }

  async open(entry) {
    await this.studio.left.getByRole('button', { name: 'Volume' }).click();
    await this.studio.choose(entry);
    await this.dialog.waitFor();
  }

  step(number) {
    return this.dialog.getByRole('group', { name: `Step ${number}` });
  }

  async addStep(label) {
    await this.dialog.getByRole('button', { name: 'Add step' }).click();
    await this.studio.choose(label);
  }

  /** Text fields by label. */
  async fill(fields, scope = this.dialog) {
    for (const [name, text] of Object.entries(fields))
      await scope.getByRole('textbox', { name, exact: true }).fill(text);
  }

  setTemplate(number, text) {
    return setCode(this.step(number), 'Payload template', text);
  }

  select(label, option) {
    return chooseOption(this.dialog, label, option);
  }

  async addLog(name, content) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.press('Add a log')]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  press(name) {
    return this.dialog.getByRole('button', { name, exact: true }).click();
  }

  showHeat(measure) {
    return this.studio.bottom.getByRole('radio', { name: measure }).click();
  }

  async ledger(format) {
    await this.studio.bottom.getByRole('button', { name: 'Ledger' }).click();
    return String(await this.studio.download(() => this.studio.choose(format)));
  }
}
