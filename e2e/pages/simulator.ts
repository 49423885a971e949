import { expect } from '@playwright/test';
import { Composer } from './composer.ts';
import { chooseOption } from './correlation-dialog.ts';

/** The Simulate mode: its controls, lists and instances. */
export class Simulator {
  constructor(studio) {
    const { page } = studio;
    this.studio = studio;
    this.page = page;
    this.composer = new Composer(page);
    this.controls = page.getByRole('group', { name: 'Simulation controls' });
    this.timeline = this.controls.getByRole('slider', { name: 'Timeline' });
    this.clock = this.controls.getByRole('timer', { name: 'Virtual clock' });
    this.counts = page.getByRole('group', { name: 'Counts' });
    this.instances = page.getByRole('grid', { name: 'Instances' });
  }

  async open() {
    await this.studio.switchTo('Simulate');
    await expect(this.clock).not.toBeEmpty();
  }

  async worker() {
    for (const worker of this.page.workers()) {
      if (await worker.evaluate(() => self.name === 'simulation')) return worker;
    }
    throw new Error('The simulation has no worker');
  }

  button(name) {
    return this.controls.getByRole('button', { name, exact: typeof name === 'string' });
  }

  /** A notice about the run: Progress, Breakpoint, Edited model or Steps passed over. */
  notice(name) {
    return this.controls.getByRole('status', { name });
  }

  instance(name) {
    return this.instances.getByRole('row').filter({ has: this.page.getByText(name, { exact: true }) });
  }

  detail(name) {
    return this.page.getByRole('region', { name: `Instance ${name}` });
  }

  /** The rows in view of Messages, Waiting, Key values or Log, without the header. */
  rows(list) {
    return this.studio.bottom.getByRole('grid', { name: list }).getByRole('rowgroup').getByRole('row');
  }

  search(noun, text) {
    return this.page.getByRole('textbox', { name: `Search ${noun}` }).fill(text);
  }

  async start(entry) {
    await this.page.getByRole('button', { name: 'Start instance' }).click();
    await this.studio.choose(entry);
  }

  async complete(instance) {
    await this.instance(instance)
      .getByRole('button', { name: /^Complete task/ })
      .click();
  }

  async advance(entry) {
    await this.button('Advance').click();
    await this.page.getByRole('menuitem', { name: entry }).click();
  }

  async setSpeed(speed) {
    await this.button(/^Speed/).click();
    await this.studio.choose(speed);
  }

  setRules(label) {
    return chooseOption(this.controls, 'Rule set', label);
  }

  async saveAs(name) {
    await this.page.getByRole('button', { name: 'Save run as scenario' }).click();
    await this.studio.giveName('Save run as scenario', name);
  }
}
