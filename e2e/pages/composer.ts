import { expect } from '@playwright/test';
import { setCode } from './code-editor.ts';

/** The panel that sends messages in Simulate. */
export class Composer {
  constructor(page) {
    this.page = page;
    this.root = page.getByRole('region', { name: 'Send message' });
    this.message = this.root.getByRole('combobox', { name: 'Message' });
    this.preview = this.root.getByRole('status', { name: 'Preview' });
    this.payload = this.root.locator('.view-lines');
    this.marks = this.root.locator('.view-overlays [class*="highlight"]');
    this.sendButton = this.root.getByRole('button', { name: /^Send( with delay)?$/ });
  }

  async choose(name) {
    if ((await this.message.innerText()).trim() === name) return;
    await this.message.click();
    await this.page.getByRole('option', { name: new RegExp(`^${RegExp.escape(name)}( Signal)?$`) }).click();
  }

  /** `payload` is text, or data for JSON. */
  async write(name, payload) {
    await this.choose(name);
    if (payload !== undefined) await setCode(this.root, 'Payload', payload.trim ? payload : JSON.stringify(payload));
    await expect(this.preview).toHaveAttribute('aria-busy', 'false');
  }

  field(label) {
    return this.root.getByRole('textbox', { name: label, exact: true });
  }

  /** By label: Headers, Message id, To instance, Time to live, Delay. */
  async fill(fields) {
    if (!(await this.field('Delay').isVisible())) await this.root.getByText('Headers and timing').click();
    for (const [label, text] of Object.entries(fields)) await this.field(label).fill(text);
  }

  /** Sends what is there, and waits until the run has taken it. */
  async submit() {
    await this.sendButton.click();
    await expect(this.sendButton).not.toHaveAttribute('data-pending');
  }

  async send(name, payload) {
    await this.write(name, payload);
    await this.submit();
  }
}
