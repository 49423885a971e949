import { expect } from '@playwright/test';
import { setCode } from './code-editor.ts';

const named = (scope, role, name) => scope.getByRole(role, { name, exact: true });

/** Chooses from a select. An option may have more text after its name, such as a type. */
export async function chooseOption(scope, label, option) {
  await named(scope, 'combobox', label).click();
  const list = scope.page().getByRole('listbox', { name: label });
  await list
    .getByRole('option', { name: new RegExp(`^${RegExp.escape(option)}( |$)`) })
    .first()
    .click();
  await expect(list).toBeHidden();
}

export async function submit(dialog) {
  await named(dialog, 'button', 'OK').click();
  await expect(dialog).toBeHidden();
}

/** Fills in an open Create Correlation Property dialog. */
async function createProperty(page, name, type) {
  const dialog = named(page, 'dialog', 'Create Correlation Property');
  await named(dialog, 'textbox', 'Name').fill(name);
  if (type) await chooseOption(dialog, 'Type', type);
  await submit(dialog);
}

/** Fills in an open Create Correlation Key dialog. A property is a name, or `[name, type]` for a new one. */
export async function createKey(page, name, properties) {
  const dialog = named(page, 'dialog', 'Create Correlation Key');
  await named(dialog, 'textbox', 'Name').fill(name);
  for (const property of properties) {
    if (Array.isArray(property)) {
      await named(dialog, 'button', 'New').click();
      await createProperty(page, ...property);
    } else {
      await named(dialog, 'listbox', 'Correlation Properties').getByText(property, { exact: true }).click();
    }
    await named(dialog, 'button', 'Select').click();
  }
  await expect(named(dialog, 'listbox', 'Selected').getByRole('option')).toHaveCount(properties.length);
  await submit(dialog);
}

/** The Correlation Definition dialog. */
export class CorrelationDialog {
  constructor(page) {
    this.page = page;
    this.root = named(page, 'dialog', 'Correlation Definition');
    this.property = named(this.root, 'combobox', 'Property');
    this.initiates = named(this.root, 'checkbox', 'Initiates');
    this.alias = named(this.root, 'textbox', 'Correlation Property Alias');
    this.value = named(this.root, 'status', 'Value on the sample');
    this.sentence = named(this.root, 'note', 'What this element does');
    this.keys = named(this.root, 'table', 'Correlation Keys');
    this.aliases = named(this.root, 'table', 'Correlation Property Aliases');
  }

  button(name) {
    return named(this.root, 'button', name);
  }

  choose(label, option) {
    return chooseOption(this.root, label, option);
  }

  async newProperty(name, type) {
    await this.button('New').click();
    await createProperty(this.page, name, type);
  }

  async setSample(text, format) {
    await this.button('Edit sample').click();
    const dialog = named(this.page, 'dialog', 'Sample Payloads');
    if (format) await named(dialog, 'radio', format).click();
    await setCode(dialog, 'Sample payload', text);
    await submit(dialog);
  }

  /** Clicks the value of the sample's tree that shows this text. */
  async pick(text) {
    await this.root.getByRole('treegrid').getByRole('row').filter({ hasText: text }).click();
  }

  async switchTo(mode) {
    await this.button(`Switch to ${mode} Mode`).click();
  }

  async addKey(name) {
    await this.button('Add').click();
    await this.page
      .getByRole('menuitem')
      .filter({ has: this.page.getByText(name, { exact: true }) })
      .first()
      .click();
  }

  role(key, role) {
    return named(named(this.keys, 'radiogroup', `Role of ${key}`), 'radio', role);
  }

  aliasOf(property) {
    return named(this.aliases, 'textbox', `Alias of ${property}`);
  }

  valueFor(property) {
    return named(this.aliases, 'status', `Value of ${property} on the sample`);
  }

  ok() {
    return submit(this.root);
  }

  async cancel() {
    await this.button('Cancel').click();
    await expect(this.root).toBeHidden();
  }
}
