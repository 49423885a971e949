import { diagramXml, end, path, projectFiles, receive, start, subprocess, task } from '../src/core/testing/index.ts';
import { setCode } from './pages/code-editor.ts';
import { expect, test } from './pages/studio.ts';
import { DIAGRAM, FILES } from './support/frozen-project.ts';

const BLANK = { 'project.json': '{ "format": 1, "name": "Blank" }', 'blank.bpmn': diagramXml({ Process_1: [] }) };
const messageOf = (node) => node.events[0]?.name;

test('two pools are drawn from the palette, and a message flow gives both ends one message', async ({
  studio,
  page,
}) => {
  const { canvas } = studio;
  await studio.open(BLANK);
  await expect(page.getByText('Nothing is drawn yet')).toBeVisible();
  await canvas.draw('Pool', { x: 450, y: 160 }, 'Buyer');
  await canvas.draw('Pool', { x: 450, y: 450 }, 'Seller');
  await canvas.draw('Task', { x: 400, y: 160 }, 'Send order');
  await canvas.draw('Message start event', { x: 400, y: 450 }, 'Ordered');
  await expect(page.getByText('Nothing is drawn yet')).toBeHidden();
  const unconnected = await studio.files();

  await test.step('the flow, its message and the change of type are one undo step', async () => {
    await canvas.connect('sendOrder', 'ordered');
    const { sendOrder, ordered } = await studio.nodes();
    expect([sendOrder.type, messageOf(sendOrder), messageOf(ordered)]).toEqual(['sendTask', 'Order', 'Order']);
    const connected = await studio.files();
    await studio.undo();
    expect(await studio.files()).toEqual(unconnected);
    await expect(canvas.surface.locator('.djs-connection')).toHaveCount(0);
    await studio.redo();
    expect(await studio.files()).toEqual(connected);
    await expect(canvas.surface.locator('.djs-connection')).toHaveCount(1);
  });

  await test.step('the keyboard alone appends an element and connects it', async () => {
    await studio.run('Ordered');
    await expect(canvas.element('ordered')).toHaveClass(/selected/);
    await canvas.palette.getByRole('button', { name: 'Receive task' }).press('Enter');
    await canvas.nameSelected('Await more');
    await studio.saved();
    await studio.run('Send order');
    await expect(canvas.element('sendOrder')).toHaveClass(/selected/);
    await page.keyboard.press('Alt+c');
    await expect(page.locator('.djs-popup:focus-within')).toBeVisible();
    await page.keyboard.press('ArrowUp');
    await expect(page.locator('.djs-popup .entry.selected')).toContainText('Await more');
    await page.keyboard.press('Enter');
    await expect(canvas.surface.locator('.djs-connection')).toHaveCount(3);
    expect(messageOf((await studio.nodes()).awaitMore)).toBe('Order');
  });

  await test.step("the pad's menu opens while a label is typed, and a pool or flow may stay unnamed", async () => {
    const inspector = page.getByRole('region', { name: 'Inspector' });
    await canvas.select('awaitMore');
    await canvas.surface.press('e');
    await canvas.labelEditor.fill('Await the rest');
    await canvas.contextPad('replace').click();
    await page.locator('.djs-popup').getByText('User task', { exact: true }).click();
    await expect(inspector).toContainText(/Await the rest.*User task/);

    const flow = await canvas.surface.locator('.djs-connection').first().getAttribute('data-element-id');
    const pool = await canvas.surface.locator('.djs-shape').first().getAttribute('data-element-id');
    for (const id of [flow, pool]) {
      await canvas.rename(id, 'x');
      await canvas.nameSelected('');
      await expect(inspector.getByRole('heading', { level: 2 })).toHaveText(
        await canvas.selected.getAttribute('data-element-id'),
      );
    }
  });
});

test('copy, paste and replace keep a correlation where it makes sense, and remove it where not', async ({
  studio,
  page,
}) => {
  const { canvas } = studio;
  await studio.open({ ...FILES, 'blank.bpmn': BLANK['blank.bpmn'] });
  await studio.fileTab(DIAGRAM).click();

  await test.step('badges name the role, in the colour of the key', async () => {
    const badges = canvas.overlay('sendConfirmation').locator('[data-mode]');
    await expect(badges).toHaveText(['Matches Order', 'Initiates Invoice']);
    const [order, invoice] = await badges.evaluateAll((all) => all.map((one) => getComputedStyle(one).borderColor));
    expect(order).not.toBe(invoice);
    await expect(canvas.overlay('orderReceived').locator('[data-mode]')).toHaveCSS('background-color', order);
    await expect(page.getByRole('list', { name: 'Legend' }).getByRole('listitem')).toHaveCount(2);
  });

  await canvas.select('awaitInvoice');
  await canvas.surface.press('ControlOrMeta+c');
  for (const [file, at] of Object.entries({ [DIAGRAM]: { x: 300, y: 165 }, 'blank.bpmn': { x: 400, y: 300 } })) {
    await test.step(`pasting into ${file} keeps the message and the key`, async () => {
      await studio.fileTab(file).click();
      await studio.ready();
      const id = await canvas.paste(at);
      await expect(canvas.overlay(id)).toContainText('Matches Invoice');
      const pasted = (await studio.nodes(file))[id];
      expect([messageOf(pasted), pasted.correlations[0].key]).toEqual(['Invoice', 'Invoice']);
    });
  }

  await test.step('a send task keeps the key, and a user task loses it until that is undone', async () => {
    await studio.fileTab(DIAGRAM).click();
    await canvas.replace('awaitInvoice', 'Send task');
    const sender = (await studio.nodes(DIAGRAM)).awaitInvoice;
    expect(sender).toMatchObject({
      type: 'sendTask',
      correlations: [{ key: 'Invoice' }],
      events: [{ name: 'Invoice' }],
    });
    await canvas.replace('awaitInvoice', 'User task');
    await expect(studio.notices).toContainText('Removed a correlation that Await invoice cannot use.');
    expect((await studio.nodes(DIAGRAM)).awaitInvoice).toMatchObject({ type: 'userTask', correlations: [] });
    await expect(canvas.overlay('awaitInvoice').locator('[data-mode]')).toHaveCount(0);
    await studio.undo();
    await expect(canvas.overlay('awaitInvoice')).toContainText('Matches Invoice');
  });
});

test('a diagram is searched, aligned, edited as XML and saved as an image', async ({ studio, page }) => {
  const { canvas } = studio;
  await studio.open(FILES);

  await test.step('search and minimap', async () => {
    await page.keyboard.press('ControlOrMeta+f');
    await page.locator('.djs-search-input input').pressSequentially('carrier');
    await page.keyboard.press('Enter');
    await expect(canvas.selected).toHaveAttribute('data-element-id', 'bookCarrier');
    await page.getByRole('button', { name: 'Minimap' }).click();
    await expect(page.locator('.djs-minimap')).toContainText('Book carrier');
    await page.keyboard.press('Alt+m');
    await expect(page.locator('.djs-minimap')).toBeHidden();
  });

  await test.step('align', async () => {
    const offset = async () => (await canvas.pointOf('bookCarrier')).y - (await canvas.pointOf('reserveStock')).y;
    await canvas.move('bookCarrier', { x: 0, y: 30 });
    expect(await offset()).toBeGreaterThan(10);
    await page.keyboard.down('Shift');
    await canvas.click('reserveStock');
    await page.keyboard.up('Shift');
    await studio.run('Align top');
    await expect.poll(offset).toBe(0);
  });

  const markup = '<img src=x>var(--a)';
  await test.step('the XML view and the canvas follow each other', async () => {
    await studio.showBottomTab('XML');
    const escaped = markup.replace('<', '&lt;');
    await setCode(studio.bottom, `Text of ${DIAGRAM}`, FILES[DIAGRAM].replace('Book carrier', escaped));
    await expect(canvas.element('bookCarrier')).toContainText('<img');
    await studio.bottom.getByRole('textbox').press('ControlOrMeta+Home');
    await canvas.rename('SalesPool', 'Selling');
    await studio.bottom.getByRole('textbox').press('PageDown');
    await expect(studio.bottom).toContainText('"Selling"');
  });

  await test.step('an image stands alone, has the badges, and is light in the dark theme too', async () => {
    await page.emulateMedia({ colorScheme: 'dark' });
    const svg = String(await studio.download(() => studio.run('Save as SVG')));
    expect(svg).toContain('Initiates Invoice');
    expect(svg).toContain('&lt;img');
    expect(svg.match(/var\(--[\w-]+\)/g)).toEqual(['var(--a)']);
    await page.getByRole('button', { name: 'Save as image' }).click();
    const png = await studio.download(() => studio.choose('Save as PNG'));
    const { width, light } = await page.evaluate(async (base64) => {
      const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return {
        width: image.width,
        light: data.filter((value, at) => at % 4 === 0 && value > 240).length / (data.length / 4),
      };
    }, png.toString('base64'));
    expect(width).toBe(2 * Number(/width="(\d+)"/.exec(svg)[1]));
    expect(light).toBeGreaterThan(0.8);
    expect(light).toBeLessThan(0.98);
  });
});

test('a file without DI is laid out, and every subprocess and diagram of a file can be reached', async ({
  studio,
  page,
}) => {
  const { canvas } = studio;
  const files = projectFiles({
    keys: { Order: ['id'] },
    processes: { Main: path(start('begin'), receive('wait', 'Go', { join: 'Order' }), task('work'), end('done')) },
  });
  const plane = (root, ...shapes) =>
    `<d:BPMNDiagram id="${root}_diagram"><d:BPMNPlane id="${root}_plane" bpmnElement="${root}">${shapes
      .map(
        (id) =>
          `<d:BPMNShape id="${id}_di" bpmnElement="${id}"><c:Bounds x="0" y="0" width="100" height="80"/></d:BPMNShape>`,
      )
      .join('')}</d:BPMNPlane></d:BPMNDiagram>`;
  files['sheets.bpmn'] = diagramXml({
    First: subprocess('box', {}, receive('inner', 'Go', { match: 'Order' })),
    Second: task('elsewhere'),
  })
    .replace(
      '<definitions',
      '<definitions xmlns:d="http://www.omg.org/spec/BPMN/20100524/DI" xmlns:c="http://www.omg.org/spec/DD/20100524/DC"',
    )
    .replace(
      '</definitions>',
      `${plane('First', 'box')}${plane('box', 'inner')}${plane('Second', 'elsewhere')}</definitions>`,
    );
  await studio.open(files);

  await test.step('the layout reaches the file with the first edit, and not before', async () => {
    await expect(canvas.overlay('wait')).toContainText('Joins Order');
    expect((await canvas.pointOf('work')).x).toBeGreaterThan((await canvas.pointOf('wait')).x + 50);
    expect(await studio.files()).toEqual(files);
    await canvas.move('work', { x: 0, y: 60 });
    expect((await studio.files())['Main.bpmn']).toContain('bpmnElement="wait"');
    await studio.undo();
    expect(await studio.files()).toEqual(files);
  });

  await test.step('drilling down shows the badges of that level', async () => {
    await studio.fileTab('sheets.bpmn').click();
    await page.locator('.bjs-drilldown').click();
    await expect(canvas.overlay('inner')).toContainText('Matches Order');
    await page.locator('.bjs-breadcrumbs').getByText('First').click();
    await expect(canvas.overlay('inner')).toHaveCount(0);
  });

  await test.step('a second diagram is chosen, edited, and left by a jump', async () => {
    await page.getByRole('button', { name: 'Diagram 1 of 2' }).click();
    await studio.choose('Second');
    await canvas.rename('elsewhere', 'Renamed');
    await studio.saved();
    await studio.run('inner');
    await expect(canvas.selected).toHaveAttribute('data-element-id', 'inner');
    await expect(canvas.element('inner')).toBeVisible();
    expect(await studio.nodes('sheets.bpmn')).toMatchObject({ elsewhere: { name: 'Renamed' }, inner: {} });
  });
});
