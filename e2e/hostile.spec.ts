import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { parseXmlDocument } from 'slimdom';
import { setCode } from './pages/code-editor.ts';
import { Explanation } from './pages/explanation.ts';
import { ExpressionBuilder } from './pages/expression-builder.ts';
import { Inspector } from './pages/inspector.ts';
import { Problems } from './pages/problems.ts';
import { Simulator } from './pages/simulator.ts';
import { Structure } from './pages/structure.ts';
import { expect, test as base } from './pages/studio.ts';
import { Transfer } from './pages/transfer.ts';
import { Verify } from './pages/verify.ts';
import { Volume } from './pages/volume.ts';
import { expectAccessible } from './support/accessibility.ts';
import { FILES, hostile, LOG } from './support/hostile-project.ts';

const MARKUP = '<img src="//example.invalid/a"';

const test = base.extend({
  /** Opens the project. Fails the test if the page asks anything of another server, and stops that request. */
  async opened({ studio, context, baseURL }, provide) {
    const foreign = [];
    await context.route(
      ({ origin }) => origin !== new URL(baseURL).origin,
      (route) => (foreign.push(route.request().url()), route.abort()),
    );
    await studio.open(FILES);
    await provide(studio);
    expect(foreign).toEqual([]);
  },
});

function harmIn() {
  const describe = (element) => element.cloneNode().outerHTML.slice(0, 200);
  const made = document.querySelectorAll(
    '[data-harm], [src*="example.invalid"], [href*="example.invalid"], [data-href]',
  );
  const frames = document.querySelectorAll(
    'html, header, main, [role$=dialog], [role=menu], [role=listbox], [aria-label$=" panel"]',
  );
  const isOutOfReach = (frame) => {
    const { left, right } = frame.getBoundingClientRect();
    return left < -1 || right > innerWidth + 1 || frame.scrollWidth > frame.clientWidth + 1;
  };
  return {
    markup: [...made].map(describe),
    overflowing: [...frames].filter(isOutOfReach).map(describe),
    failed: document.body.innerText.match(/.*( failed$|crashed|cannot be drawn|\[object |native code).*/gm),
    inherited: Object.keys(Object.prototype),
  };
}

/** `part` shows the hostile text as text, and the page is whole. */
async function expectHarmless(part, text = MARKUP) {
  await expect(part).toContainText(text);
  expect.soft(await part.page().evaluate(harmIn)).toEqual({ markup: [], overflowing: [], failed: null, inherited: [] });
}

async function inspectDialog(page, text?) {
  const dialog = page.getByRole('dialog').or(page.getByRole('alertdialog')).last();
  await expectHarmless(dialog, text);
  await dialog.getByRole('button', { name: 'Cancel', exact: true }).click();
}

function expectNoFormula(csv) {
  const cells = Papa.parse(String(csv)).data.flat();
  expect(cells).toContain(`'${hostile('message')}`);
  expect.soft(cells.filter((cell) => /^[=+@\t\r-]/.test(cell))).toEqual([]);
}

test.use({ viewport: { width: 1280, height: 720 }, actionTimeout: 15_000 });

test('Design and its exports show hostile names as text', async ({ opened: studio, page }) => {
  const { canvas } = studio;
  const [inspector, structure, transfer] = [new Inspector(studio), new Structure(page), new Transfer(studio)];

  await test.step('the panels', async () => {
    await expect(canvas.element('constructor')).toBeVisible();
    await expect(new Problems(page).row('unknown-key')).toBeVisible();
    await expectHarmless(studio.bottom);
    await studio.showBottomTab('Aliases');
    await expectHarmless(structure.matrix);
    await structure.row(hostile('task')).first().click();
    await expectHarmless(inspector.root);
    await structure.row(hostile('gateway')).click();
    await expectHarmless(inspector.root);
    await expectAccessible(page, '[aria-label$=" panel"]');
  });

  await test.step('the dialogs', async () => {
    await structure.row(hostile('wait')).first().click();
    const dialog = await inspector.openCorrelations();
    await expectHarmless(dialog.root);
    await dialog.root
      .getByRole('button', { name: /Expression Builder/ })
      .first()
      .click();
    const builder = new ExpressionBuilder(page);
    await setCode(builder.root, 'Expression', 'payload');
    await page.keyboard.type('.');
    await expect(builder.root.locator('.suggest-widget.visible')).toContainText('__proto__');
    await expectHarmless(builder.root);
    await page.keyboard.press('Escape');
    await inspectDialog(page);
    await inspectDialog(page);
    await structure.filter('(1)');
    for (const kind of ['key', 'property', 'message']) {
      const row = structure.tree.locator(`[data-kind="${kind}"]`).first();
      await structure.choose(row, 'Delete');
      await inspectDialog(page);
      await structure.choose(row, 'Edit');
      await expect(page.getByRole('dialog').getByRole('textbox').first()).toHaveValue(/<img/);
      await inspectDialog(page, '');
    }
    await structure.choose(structure.tree.locator('[data-kind="key"]'), 'Show usages');
    await expectHarmless(studio.bottom);
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('dialog').getByRole('textbox').fill('=task');
    await expectHarmless(page.getByRole('dialog'));
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
  });

  await test.step('images', async () => {
    const svg = parseXmlDocument(String(await studio.download(() => studio.run('Save as SVG'))));
    expect(svg.documentElement.textContent).toContain('<img');
    expect(['img', 'script', 'a'].flatMap((name) => svg.getElementsByTagName(name))).toEqual([]);
    expect(String((await studio.download(() => studio.run('Save as PNG'))).subarray(1, 4))).toBe('PNG');
  });

  await test.step('the zip and each export', async () => {
    const zip = unzipSync(await studio.download(() => studio.projectMenu('Download as zip')));
    expect(Object.keys(zip).sort()).toEqual(Object.keys(FILES).sort());
    expect(strFromU8(zip['__proto__.bpmn'])).toBe(FILES['__proto__.bpmn']);
    for (const format of [0, 1, 2]) {
      await studio.run('Export');
      await transfer.exportDialog.getByRole('radio').nth(format).click();
      await expect(transfer.exportDialog.getByRole('button', { name: 'Download' })).toBeEnabled();
      await expectHarmless(transfer.exportDialog);
      expect((await transfer.download('Download')).name).toMatch(/^[^<>/\u202E]{1,200}\.(zip|md)$/);
    }
  });
});

test('elements and processes with inherited ids are edited like any other', async ({ opened: studio, page }) => {
  const { canvas } = studio;
  for (const [file, id] of [
    ['__proto__.bpmn', 'constructor'],
    ['constructor.bpmn', '__proto__'],
  ]) {
    await test.step(`${id} is moved, copied and deleted with its flows, and all that is undone`, async () => {
      await studio.run(file);
      await canvas.select(id);
      await page.keyboard.press('Alt+0');
      const before = await canvas.pointOf(id);
      await page.keyboard.press('Shift+ArrowDown');
      await expect.poll(async () => (await canvas.pointOf(id)).y).toBeGreaterThan(before.y);
      await page.keyboard.press('ControlOrMeta+c');
      await page.keyboard.press('Delete');
      await expect(canvas.element(id)).toBeHidden();
      expect((await studio.files())[file]).not.toContain(`Ref="${id}"`);
      await studio.undo();
      await studio.undo();
      expect((await studio.files())[file]).toBe(FILES[file]);
    });
  }
});

test('Simulate shows a hostile run as text, in panels and dialogs that axe passes', async ({
  opened: studio,
  page,
}) => {
  const [simulator, why, volume] = [new Simulator(studio), new Explanation(page), new Volume(studio)];
  const dialog = page.getByRole('dialog');
  async function scanDialog() {
    await expect(dialog).toBeVisible();
    await expectAccessible(page, '[role=dialog]');
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
  }
  await simulator.open();

  await test.step('the preview, and the hover on a key in the payload', async () => {
    await expectHarmless(simulator.composer.preview);
    await simulator.composer.root
      .locator('.view-line', { hasText: '=value' })
      .first()
      .hover({ position: { x: 150, y: 8 } });
    await expect(page.locator('.monaco-hover:visible')).toContainText('__proto__, of the key');
    await expectHarmless(page.locator('body'));
  });

  await test.step('each list, an instance, and why a message is held', async () => {
    await page.getByRole('button', { name: 'Start instance' }).click();
    await expectHarmless(page.getByRole('menu'));
    await page.getByRole('menuitem').last().click();
    await simulator.instance('__proto__#2').click();
    await expectHarmless(simulator.detail('__proto__#2'));
    for (const tab of ['Waiting', 'Key values', 'Sequence', 'Log', 'Messages']) {
      await studio.showBottomTab(tab);
      await expectHarmless(studio.bottom);
      await expectAccessible(page, '[aria-label="Bottom panel"]');
    }
    await simulator.counts.getByRole('button', { name: /^Held/ }).click();
    await simulator.rows('Messages').first().click();
    await expectHarmless(why.root);
    await expectAccessible(page, '[aria-label$=" panel"]');
  });

  await test.step('the dialogs', async () => {
    await simulator
      .instance('constructor#1')
      .getByRole('button', { name: /with variables$/ })
      .click();
    await expectHarmless(dialog);
    await scanDialog();
    await simulator.advance('Other…');
    await scanDialog();
    await simulator.button('About these rules').click();
    await scanDialog();
    await page.getByRole('button', { name: 'Save run as scenario' }).click();
    await scanDialog();
    await volume.open('Generate traffic…');
    await inspectDialog(page);
  });

  await test.step('a log is replayed, and its ledger holds no formula', async () => {
    await volume.open('Replay a message log…');
    await volume.addLog('__proto__.csv', LOG);
    await expect(volume.check).toContainText('2 messages');
    await expectHarmless(volume.dialog);
    await volume.press('Replay');
    await expect(volume.chart).toBeVisible();
    await expectHarmless(studio.bottom);
    expectNoFormula(await volume.ledger('CSV'));
    expect(JSON.stringify(JSON.parse(await volume.ledger('JSON')))).toContain('=cell(1) <img');
  });
});

test('Verify shows hostile failures, differences and races as text', async ({ opened: studio, page }) => {
  const verify = new Verify(page);
  await studio.switchTo('Verify');
  await expect(verify.results).toHaveText('1 passes 1 fails');
  await expect(verify.compare).toContainText('Scenario result');
  await expectHarmless(verify.compare);
  expectNoFormula(await studio.download(() => verify.compare.getByRole('button', { name: 'Export table' }).click()));
  await verify.choose('Limit', 'Up to 1,000 states');
  await verify.search(/races? found/);
  await expectHarmless(verify.races);
  await page.getByRole('button', { name: 'Edit this scenario' }).click();
  await setCode(
    verify.editor,
    'Text of scenarios/<b>&.scenario.yaml',
    `steps:\n  - ${JSON.stringify(hostile('verb'))}: 1`,
  );
  await expect(page.getByRole('list', { name: 'Scenarios' })).toContainText('Cannot be read');
  await page.keyboard.press('ControlOrMeta+Home');
  await expect(async () => {
    await page.mouse.move(0, 0);
    await verify.editor.locator('.view-line', { hasText: '=verb' }).hover({ position: { x: 100, y: 8 }, force: true });
    await expect(page.locator('.monaco-hover:visible')).toContainText(MARKUP, { timeout: 1500 });
  }).toPass({ timeout: 10_000 });
  await expectHarmless(page.locator('.monaco-hover:visible'));
});
