import { expect } from '@playwright/test';

/** The diagram. Elements go by their id; one that is named on the canvas gets its id from the name: `awaitInvoice`. */
export class Canvas {
  constructor(page) {
    this.page = page;
    this.surface = page.getByRole('application', { name: /^Diagram / });
    this.palette = page.getByRole('toolbar', { name: 'Palette' });
    this.labelEditor = page.locator('.djs-direct-editing-content');
    this.selected = this.surface.locator('.djs-element.selected');
  }

  element(id) {
    return this.surface.locator(`.djs-element[data-element-id="${id}"]`);
  }

  /** The badges, counts and markers at an element. */
  overlay(id) {
    return this.page.locator(`[data-overlay-of="${id}"]`);
  }

  /** A point that hits the element: a flow's middle, a pool's header, or a shape's centre. */
  async pointOf(id) {
    await expect(this.element(id)).toBeAttached();
    return this.element(id).evaluate((element) => {
      const hit = element.querySelector('.djs-hit');
      if (element.matches('.djs-connection')) {
        const { x, y } = hit.getPointAtLength(hit.getTotalLength() * 0.4).matrixTransform(hit.getScreenCTM());
        return { x, y };
      }
      const { x, y, width, height } = hit.getBoundingClientRect();
      return { x: x + (hit.matches('.djs-hit-all') ? width / 2 : 10), y: y + height / 2 };
    });
  }

  async click(id, options?) {
    const { x, y } = await this.pointOf(id);
    await this.page.mouse.click(x, y, options);
  }

  async select(id) {
    const isSelected = async () =>
      (await this.element(id).and(this.selected).count()) === 1 && (await this.selected.count()) === 1;
    // bpmn-js ignores a click that comes right after a drag.
    await expect(async () => {
      // A click on the selected element would deselect it.
      if (!(await isSelected())) await this.click(id);
      expect(await isSelected(), `${id} is selected`).toBe(true);
    }).toPass({ timeout: 15_000, intervals: [50] });
  }

  /** Right-click > Properties. */
  async openProperties(id) {
    await this.click(id, { button: 'right' });
    await this.page.getByRole('menuitem', { name: 'Properties' }).click();
  }

  /** Drags from the palette to a point counted from the canvas's corner, and gives the new element's id. */
  async draw(entry, { x, y }, name?) {
    const corner = await this.surface.boundingBox();
    await this.palette.getByRole('button', { name: entry, exact: true }).hover();
    await this.page.mouse.down();
    await this.page.mouse.move(corner.x + x, corner.y + y, { steps: 4 });
    await this.page.mouse.up();
    if (name !== undefined) await this.nameSelected(name);
    else if (await this.labelEditor.isVisible()) await this.page.keyboard.press('Escape');
    return this.selected.getAttribute('data-element-id');
  }

  async nameSelected(name) {
    if (!(await this.labelEditor.isVisible())) await this.surface.press('e');
    await this.labelEditor.fill(name);
    await this.page.keyboard.press('Enter');
  }

  /** Adds an element of this type after the selected one, by keyboard. */
  async append(type, name) {
    await this.surface.press('a');
    const menu = this.page.locator('.djs-popup');
    await menu.getByRole('combobox').pressSequentially(type);
    await expect(menu.getByRole('option').first()).toContainText(type);
    await this.page.keyboard.press('Enter');
    await expect(menu).toBeHidden();
    await this.nameSelected(name);
  }

  async rename(id, name) {
    await this.select(id);
    await this.nameSelected(name);
  }

  /** Pastes at a point counted from the canvas's corner, and gives the new element's id. */
  async paste({ x, y }) {
    const corner = await this.surface.boundingBox();
    await this.page.mouse.move(corner.x + x - 10, corner.y + y);
    await this.surface.press('ControlOrMeta+v');
    await this.page.mouse.move(corner.x + x, corner.y + y, { steps: 3 });
    await this.page.mouse.click(corner.x + x, corner.y + y);
    return this.selected.first().getAttribute('data-element-id');
  }

  contextPad(action) {
    return this.page.locator(`.djs-context-pad [data-action="${action}"]`);
  }

  /** Draws a sequence flow, or between pools a message flow. */
  async connect(from, to) {
    await this.select(from);
    await this.contextPad('connect').click();
    const { x, y } = await this.pointOf(to);
    await this.page.mouse.move(x, y, { steps: 3 });
    await this.page.mouse.click(x, y);
  }

  async move(id, by) {
    const { x, y } = await this.pointOf(id);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + by.x, y + by.y, { steps: 3 });
    await this.page.mouse.up();
  }

  async replace(id, type) {
    await this.select(id);
    await this.contextPad('replace').click();
    await this.page.locator('.djs-popup').getByText(type, { exact: true }).click();
    if (await this.labelEditor.isVisible()) await this.page.keyboard.press('Escape');
  }

  async remove(id) {
    await this.select(id);
    await this.surface.press('Delete');
    await expect(this.element(id)).toBeHidden();
  }
}
