import {
  boundary,
  call,
  catchEvent,
  end,
  exclusive,
  node,
  path,
  projectFiles,
  receive,
  send,
  start,
  task,
  throwEvent,
  userTask,
} from '../src/core/testing/index.ts';
import { setCode } from './pages/code-editor.ts';
import { chooseOption, submit } from './pages/correlation-dialog.ts';
import { Inspector } from './pages/inspector.ts';
import { expect, test } from './pages/studio.ts';
import { expectAccessible } from './support/accessibility.ts';

const INSPECTOR = '[aria-label="Inspector"]';

async function open(studio, spec) {
  await studio.open(projectFiles(spec));
  return new Inspector(studio);
}

test('names, messages, payloads and assignments are edited without XML, each as one undo step', async ({
  studio,
  page,
}) => {
  const inspector = await open(studio, {
    keys: { PO: ['po'] },
    processes: { P: [path(start('s'), send('ask'), receive('wait'), end('e'))] },
  });
  await inspector.show('ask');
  await inspector.newMessage('Request', '{ "po": 1 }');
  await inspector.fill('Payload', '{ po: po }');
  await inspector.fill('Headers', '{ JMSCorrelationID: po }');
  await inspector.fill('Conversation', 'Buying');

  await inspector.show('wait');
  await inspector.choose('Message', 'Request');
  await inspector.choose('Hold early messages for', '1 hour');
  await inspector.fill('Store payload in', 'request');
  await inspector.button('Add assignment').click();
  await inspector.fill('Variable 2', 'po');
  await inspector.fill('Value 2', 'payload.po');
  await inspector.button('Move assignment 2 up').click();
  await expect(inspector.field('Variable 1')).toHaveValue('po');
  await expectAccessible(page, INSPECTOR);

  await inspector.button('Edit message').click();
  const dialog = page.getByRole('dialog', { name: 'Edit Message' });
  await dialog.getByRole('textbox', { name: 'Name', exact: true }).fill('Purchase');
  await chooseOption(dialog, 'Deliver to', 'All that match');
  await dialog.getByRole('radio', { name: 'XML' }).click();
  await setCode(dialog, 'Sample payload', '<order xmlns="urn:shop"><po>7</po></order>');
  await dialog.getByRole('button', { name: 'Add alias' }).click();
  await page.getByRole('menuitem', { name: 'po' }).click();
  await dialog.getByRole('textbox', { name: 'Alias of po' }).fill('/s:order/s:po');
  await dialog.getByRole('textbox', { name: 'Namespaces for po' }).fill('s: urn:shop');
  await expect(dialog.getByRole('status', { name: 'Value on the sample' })).toContainText('"7"');
  await dialog.getByRole('textbox', { name: 'Time to live' }).fill('soon');
  await dialog.getByRole('button', { name: 'OK' }).click();
  await expect(dialog.getByRole('alert').filter({ hasText: 'soon' })).toBeVisible();
  await expectAccessible(page, '[role="dialog"]');
  await dialog.getByRole('textbox', { name: 'Time to live' }).fill('PT5M');
  await submit(dialog);
  await studio.undo();
  await expect(inspector.field('Message')).toHaveText('Request');
  await studio.redo();

  await inspector.tab('Basic');
  await inspector.fill('Name', 'Await <b>it</b>');
  await inspector.field('Documentation').fill('Line one\nLine two');
  await inspector.fill('ID', 'awaitIt');
  await expect(studio.canvas.element('awaitIt')).toContainText('<b>it</b>');
  await expect(inspector.field('ID')).toHaveValue('awaitIt');

  const { catalogue, nodes } = await inspector.savedModel();
  expect(catalogue.messages).toMatchObject([{ name: 'Purchase', format: 'xml', delivery: 'all', ttl: 'PT5M' }]);
  expect(nodes.ask).toMatchObject({
    events: [{ name: 'Purchase' }],
    conversation: 'Buying',
    payload: { expression: { text: '{ po: po }' }, headers: { text: '{ JMSCorrelationID: po }' } },
  });
  expect(nodes.awaitIt).toMatchObject({
    documentation: 'Line one\nLine two',
    assignments: [{ variable: 'po' }, { variable: 'request' }],
  });
});

test('broken text is flagged, and no typed text is lost when the selection or mode changes', async ({
  studio,
  page,
}) => {
  const inspector = await open(studio, {
    processes: {
      P: [
        path(start('s'), exclusive('g'), userTask('big'), end('e')),
        path('g', { when: '${amount le 5}' }, end('small')),
      ],
    },
  });
  await inspector.show('g');
  await expect(inspector.field('To small')).toHaveValue('amount <= 5');
  await inspector.field('To big').fill('amount >');
  await expect(inspector.field('To big')).toHaveAttribute('aria-invalid', 'true');
  await inspector.show('big');
  await inspector.field('Duration').fill('PT90M');
  await expect(inspector.field('Duration')).toHaveAccessibleDescription('1 hour 30 minutes');
  await studio.switchTo('Simulate');
  await studio.switchTo('Design');

  await inspector.show('big', 'Basic');
  await inspector.fill('ID', 'e');
  await studio.canvas.select('s');
  await studio.canvas.select('big');
  await expect(inspector.field('ID')).toHaveValue('e');
  await expect(inspector.field('ID')).toHaveAccessibleDescription(/already has the id/);
  await expectAccessible(page, INSPECTOR);

  await inspector.show('g-big');
  await expect(inspector.field('Condition')).toHaveValue('amount >');
  const { nodes, diagrams } = await inspector.savedModel();
  expect(nodes).toMatchObject({ big: { duration: 'PT90M' } });
  const conditions = Object.fromEntries(diagrams[0].processes[0].flows.map(({ id, condition }) => [id, condition]));
  expect(conditions).toMatchObject({
    'g-big': { text: 'amount >', language: expect.stringContaining('FEEL') },
    'g-small': { text: '${amount le 5}' },
  });
  await inspector.check('Default flow');
  expect((await inspector.savedModel()).nodes.g.defaultFlow).toBe('g-big');
  await studio.undo();
  await expect(inspector.field('Condition')).toHaveValue('amount >');
});

test('events, loops, calls and the rarer elements have their fields', async ({ studio }) => {
  const inspector = await open(studio, {
    processes: {
      P: [
        path(
          receive('first', 'Go'),
          task('work'),
          call('child'),
          node('complexGateway', 'join'),
          node('scriptTask', 'script'),
          catchEvent('when', { condition: 'false' }),
          throwEvent('undo', { compensate: true }),
          end('fail', { error: true }),
        ),
        boundary('late', 'work', { timer: 'PT1H' }),
        path('late', node('adHocSubProcess', 'free', {}, task('any')), throwEvent('jump', { link: 'A' })),
      ],
      Q: [start('q')],
    },
  });
  await inspector.show('first');
  await inspector.check('Starts the process');
  await inspector.show('work');
  await inspector.choose('Repeat', 'Multi-instance, in sequence');
  await inspector.fill('For each in', 'lines');
  await inspector.fill('Item variable', 'line');
  await inspector.show('late');
  await inspector.root.getByRole('radio', { name: 'Cycle' }).click();
  await inspector.fill('Timer', 'R3/PT10M');
  await expect(inspector.field('Timer')).toHaveAccessibleDescription('Every 10 minutes, 3 times');
  await inspector.check('Does not interrupt');
  await inspector.button('Add trigger').click();
  await studio.choose('Escalation');
  await inspector.fill('Escalation code', 'LATE');
  await inspector.show('child');
  await inspector.choose('Called process', 'Q');
  await inspector.choose('Repeat', 'While a condition holds');
  await inspector.fill('Most runs', '3');
  for (const [id, label, text] of [
    ['join', 'Activation condition', 'activationCount > 1'],
    ['script', 'Script format', 'feel'],
    ['when', 'Condition', 'stock > 0'],
    ['fail', 'Error code', 'REFUSED'],
    ['free', 'Done when', 'ready'],
    ['jump', 'Link name', 'B'],
  ]) {
    await inspector.show(id);
    await inspector.fill(label, text);
  }
  await inspector.show('undo');
  await inspector.choose('Activity to compensate', 'work');

  expect((await inspector.savedModel()).nodes).toMatchObject({
    first: { instantiate: true },
    work: { loop: { sequential: true, forEach: { in: { text: 'lines' }, as: 'line' } } },
    late: {
      nonInterrupting: true,
      events: [{ timer: 'cycle', value: 'R3/PT10M' }, { code: 'LATE' }],
    },
    child: { calledElement: 'Q', loop: { kind: 'standard', maximum: 3 } },
    join: { activationCondition: { text: 'activationCount > 1' } },
    script: { script: { format: 'feel' } },
    when: { events: [{ condition: { text: 'stock > 0' } }] },
    fail: { events: [{ code: 'REFUSED' }] },
    free: { adHoc: { completionCondition: { text: 'ready' } } },
    jump: { events: [{ name: 'B' }] },
    undo: { events: [{ activity: 'work' }] },
  });
});

test('a pool shows its process, and a data object its variable', async ({ studio }) => {
  await studio.open();
  const inspector = new Inspector(studio);
  await inspector.show('ShippingPool');
  await inspector.fill('Process ID', 'Dispatch');
  await expect(inspector.root).toContainText('Pool of the process Dispatch');

  const sales = await studio.canvas.element('orderFulfilled').boundingBox();
  const corner = await studio.canvas.surface.boundingBox();
  await studio.canvas.draw('Data object', { x: sales.x - corner.x + 20, y: sales.y - corner.y - 55 });
  await inspector.fill('Variable', 'receipt');
  await expect(inspector.root.getByRole('heading')).toHaveText('receipt');
  const { diagrams, files } = await inspector.savedModel();
  expect(diagrams[0].processes).toMatchObject([{ variables: ['receipt'] }, { id: 'Dispatch' }]);
  expect(files['scenarios/happy-path.scenario.yaml']).toContain('Dispatch#1');
  await studio.undo();
  await expect(inspector.field('Variable')).toHaveValue('');
});
