import { expect, test } from './pages/studio.ts';
import { expectAccessible } from './support/accessibility.ts';
import { DIAGRAM, FILES } from './support/frozen-project.ts';

const widthOf = async (panel) => Math.round((await panel.boundingBox()).width);

test('the palette and shortcuts reach files, elements and panels, and the view is remembered', async ({
  studio,
  page,
}) => {
  const { canvas } = studio;
  await studio.open(FILES);

  await test.step('the palette finds an element, by keyboard alone', async () => {
    await page.keyboard.press('ControlOrMeta+k');
    const palette = page.getByRole('dialog', { name: 'Search or run' });
    await palette.getByRole('textbox').pressSequentially('carrier');
    await expect(palette.getByRole('menuitem')).toHaveText([/^Book carrier/]);
    await page.keyboard.press('Enter');
    await expect(canvas.selected).toHaveAttribute('data-element-id', 'bookCarrier');
  });

  await test.step('delete, undo and redo', async () => {
    await page.keyboard.press('Alt+0');
    await page.keyboard.press('Delete');
    for (const [keys, count] of [
      ['ControlOrMeta+z', 1],
      ['ControlOrMeta+Shift+z', 0],
      ['ControlOrMeta+z', 1],
      ['ControlOrMeta+y', 0],
    ]) {
      await page.keyboard.press(keys);
      await expect(canvas.element('bookCarrier')).toHaveCount(count);
    }
  });

  await test.step('files are made, renamed, deleted and closed', async () => {
    await studio.newDiagram('returns');
    await studio.fileTab('returns.bpmn').dblclick();
    await studio.giveName('Rename file', 'refunds');
    await studio.fileTab('refunds.bpmn').click({ button: 'right' });
    await studio.choose('Delete');
    await expect(studio.fileTab('refunds.bpmn')).toBeHidden();
    await studio.undo();
    await expect(studio.fileTab('refunds.bpmn')).toHaveAttribute('aria-selected', 'true');
    await page.keyboard.press('Alt+w');
    await page.keyboard.press('Alt+w');
    await expect(page.getByText('No file is open')).toBeVisible();
    await studio.run('refunds.bpmn');
    await expect(studio.fileTab('refunds.bpmn')).toBeVisible();
  });

  await test.step('panels, theme and tabs are as they were left', async () => {
    const before = await widthOf(studio.right);
    await page.getByRole('separator', { name: 'Resize the right panel' }).press('ArrowLeft');
    await expect.poll(() => widthOf(studio.right)).toBeGreaterThan(before);
    const chosen = await widthOf(studio.right);
    const left = page.locator('section[data-side="left"]');
    await page.keyboard.press('ControlOrMeta+b');
    await expect(left).toHaveAttribute('inert');
    await studio.run('Dark theme');
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');

    await studio.reload();
    expect(await widthOf(studio.right)).toBe(chosen);
    await expect(left).toBeHidden();
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
    await expect(studio.fileTab('refunds.bpmn')).toBeVisible();
    await expect(studio.fileTab(DIAGRAM)).toBeHidden();
    await page.keyboard.press('ControlOrMeta+b');
    await expect(left).toBeVisible();
  });
});

test('at 1280 by 720 everything is within reach, and axe finds nothing serious', async ({ studio, page }) => {
  const { canvas } = studio;
  await page.setViewportSize({ width: 1280, height: 720 });
  await studio.open(FILES);
  await canvas.select('awaitInvoice');
  for (const part of [
    canvas.palette,
    canvas.element('SalesPool'),
    canvas.element('ShippingPool'),
    ...(await page.getByRole('banner').getByRole('button').all()),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  // Its licence asks that the watermark is not covered; a trial click fails if anything is in front.
  await page.locator('.bjs-powered-by').click({ trial: true });
  // The side panels have specs of their own.
  await expectAccessible(page, 'header, [data-testid="editor"], [role="separator"]');

  await test.step('the menu of an element is not hidden behind a panel', async () => {
    await canvas.contextPad('replace').click();
    const { width } = await page.locator('.djs-popup').boundingBox();
    await page.locator('.djs-popup').hover({ position: { x: width - 4, y: 20 } });
    await expectAccessible(page, '.djs-popup');
    await page.keyboard.press('Escape');
  });

  for (const [keys, name] of [
    ['ControlOrMeta+k', 'Search or run'],
    ['ControlOrMeta+o', 'Projects'],
  ]) {
    await page.keyboard.press(keys);
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await expectAccessible(page, '[role="dialog"]');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
});

test('a panel that fails leaves the editor working', async ({ studio, page }) => {
  await page.route('**/assets/inspector-*.js', (route) => route.abort());
  await studio.open(FILES);
  await expect(studio.right.getByRole('alert')).toContainText('Right panel failed');
  await studio.canvas.rename('bookCarrier', 'Book a van');
  expect((await studio.nodes()).bookCarrier.name).toBe('Book a van');
});
