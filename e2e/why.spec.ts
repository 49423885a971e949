import { boundary, path, projectFiles, receive, send, start, userTask } from '../src/core/testing/index.ts';
import { setCode } from './pages/code-editor.ts';
import { Explanation } from './pages/explanation.ts';
import { Simulator } from './pages/simulator.ts';
import { expect, test } from './pages/studio.ts';
import { expectAccessible } from './support/accessibility.ts';

const MAIL =
  '{from: "desk@example.com", to: "ann@example.com", subject: "Which size?", messageId: po + "@example.com"}';

const files = projectFiles({
  keys: { PO: ['po', 'supplier'], Ref: ['po'], Thread: ['mail'] },
  properties: { supplier: 'int' },
  messages: {
    Order: { aliases: { po: 'payload.po', supplier: 'payload.supplier' }, samples: ['{ "po": "A-1", "supplier": 7 }'] },
    Invoice: {
      aliases: { po: 'payload.order.id', supplier: 'payload.supplier' },
      samples: ['{\n  "order": { "id": "X-9" },\n  "supplier": 1,\n  "sum": 1.10\n}'],
    },
    Ticket: {
      format: 'xml',
      aliases: { po: { xpath: '/ticket/po' } },
      samples: ['<ticket>\n  <po>T-1</po>\n</ticket>'],
    },
    Question: { format: 'email', aliases: { mail: 'payload.messageId' } },
    Answer: { format: 'email', aliases: { mail: 'payload.references[1]' } },
    Bill: { aliases: { po: 'headers.JMSCorrelationID' } },
  },
  processes: {
    Sales: [
      path(
        start('order', { message: 'Order', initiate: 'PO' }),
        receive('wait', 'Invoice', { name: 'Await invoice', match: 'PO' }),
      ),
      boundary('timeout', 'wait', { name: 'Timeout', timer: 'PT1H' }),
    ],
    Support: path(
      start('ticket', { message: 'Ticket', initiate: 'Ref', set: { po: { xpath: '/ticket/po' } } }),
      send('ask', 'Question', { initiate: 'Thread', payload: MAIL }),
      receive('answer', 'Answer', { match: 'Thread' }),
    ),
    Billing: path(
      start('bill', { message: 'Bill', initiate: 'Ref' }),
      send('charge', 'Charge', { name: 'Charge card', initiate: 'PO' }),
      userTask('file'),
    ),
  },
});

async function simulate(studio) {
  await studio.open(files);
  const simulator = new Simulator(studio);
  await simulator.open();
  return { simulator, composer: simulator.composer, why: new Explanation(studio.page) };
}

test('the composer says what a message will do, and sends it', async ({ studio, page }) => {
  const { simulator, composer, why } = await simulate(studio);

  await test.step('it starts from the sample, and marks the key values', async () => {
    await expect(composer.message).toHaveText('Order');
    await expect(composer.payload).toHaveText('{ "po": "A-1", "supplier": 7 }');
    await expect(composer.preview).toContainText('Will start Sales at order');
    await expect(composer.marks).toHaveCount(2);
    await composer.submit();
    await expect(why.root).toContainText('Started Sales#1 at order.');
  });

  await test.step('a waiting token fills in the message that it waits for', async () => {
    await studio.showBottomTab('Waiting');
    await simulator.rows('Waiting').filter({ hasText: 'Await invoice' }).click();
    await why.press('Send the message this is waiting for');
    await expect(composer.payload).toHaveText(/"id":\s"A-1".*"supplier":\s7,\s+"sum":\s1\.10/);
    await expect(composer.preview).toContainText('Will be delivered to Sales#1 at Await invoice');
    await expect(composer.sendButton).toBeFocused();
    await expectAccessible(page, '[aria-label="Send message"], [aria-label="Explanation"]');
    await page.keyboard.press('Enter');
    await expect(why.root).toContainText('Delivered to Sales#1 at Await invoice.');
  });

  await test.step('broken text is named with its line, is not sent, and stays', async () => {
    for (const [name, text, fault] of [
      ['Invoice', '{\n"supplier": 7,\n}', 'line 3: not valid JSON'],
      ['Answer', 'Subject: Hello\nno blank line', 'line 2: '],
      ['Ticket', '<ticket>\n<po>\n</ticket>', 'line 3: not well-formed XML'],
    ]) {
      await composer.write(name, text);
      await expect(composer.preview).toContainText(`Payload, ${fault}`);
      await expect(composer.sendButton).toBeDisabled();
    }
    await composer.field('Payload').press('ControlOrMeta+Enter');
    await composer.choose('Invoice');
    await expect(composer.payload).toHaveText(/^{"supplier":\s7,}$/);
    await studio.showBottomTab('Messages');
    await expect(simulator.rows('Messages')).toHaveCount(2);
  });

  await test.step('XML starts an instance, and Reply answers its mail', async () => {
    await composer.choose('Ticket');
    await composer.root.getByRole('button', { name: 'Load sample' }).click();
    await expect(composer.preview).toContainText('Will start Support');
    await composer.submit();
    await simulator.rows('Messages').filter({ hasText: 'Question' }).click();
    await why.press('Reply');
    await expect(composer.payload).toHaveText(/Subject:\sRe:\sWhich\ssize\?.*References:\s<T-1@example\.com>/);
    await expect(composer.preview).toContainText('Will be delivered to Support#1 at answer');
    await composer.submit();
    await expect(why.title).toContainText('Answer #5, delivered');
  });

  await test.step('headers, id, time to live and delay go along', async () => {
    await composer.write('Bill');
    await composer.fill({ Headers: 'JMSCorrelationID: 007', 'Message id': 'm1' });
    await composer.submit();
    await expect(why.aliasValues).toHaveText(['po headers.JMSCorrelationID → "007"']);
    await expect(composer.preview).toContainText('Will be a duplicate');

    await composer.write('Invoice', { order: { id: 'B-2' }, supplier: 7 });
    await composer.fill({ 'Time to live': '20 minutes' });
    await expect(composer.field('Time to live')).toHaveAccessibleDescription(/not an ISO 8601 duration/);
    await composer.fill({ 'Time to live': 'PT20M' });
    await expect(composer.preview).toContainText('Will be held for up to 20 minutes');
    await composer.root.getByRole('button', { name: 'Send later' }).click();
    await expect(composer.field('Delay')).toBeFocused();
    await composer.submit();
    await expect(studio.notices).toContainText('Invoice arrives in 5 minutes');
    await simulator.advance('15 minutes');
    await simulator.rows('Messages').filter({ hasText: 'B-2' }).click();
    await expect(why.title).toContainText('Invoice #7, held until 00:25:00');
  });
});

test('a message and a waiting token say why they have not met, and can be put right', async ({ studio, page }) => {
  const { simulator, composer, why } = await simulate(studio);
  const invoice = (id, supplier = 7) => composer.send('Invoice', { order: { id }, supplier });

  await test.step('a message shows its values, its rule, and expected against actual', async () => {
    await composer.send('Order');
    await invoice('a-1 ');
    await expect(why.title).toContainText('Why not?');
    await expect(why.aliasValues).toHaveText(['po payload.order.id → "a-1 "', 'supplier payload.supplier → 7']);
    await expect(why.nearMisses).toHaveText([/Sales#1 differs in the spaces and letter case of po/]);
    await expect(why.comparisons).toHaveText([/Sales#1 at Await invoice.*"A-1""a-1 "Nearly/, 'supplier77Equal']);
    await expect(why.root).toContainText('Rule 10: no waiting element matches it');
    await expectAccessible(page, '[aria-label="Explanation"]');
    await composer.send('Invoice', { order: { ID: 'A-1' }, supplier: 7 });
    await expect(why.nearMisses.first()).toContainText('the message has payload.order.ID = "A-1"');
  });

  await test.step('the token names the step that set its key, and the same messages', async () => {
    await why.follow('Await invoice');
    await expect(why.keys).toHaveText(['PO = "A-1", 7 was set by order at 00:00:00, from Order #1.']);
    await expect(why.nearMisses).toHaveText([/Invoice #2 differs in the spaces/, /Invoice #3 has payload.order.ID/]);
  });

  await test.step('an edited message is sent again, here too late', async () => {
    await why.follow('Invoice #2');
    for (const duration of ['1 hour', '15 minutes']) await simulator.advance(duration);
    await why.press('Edit and resend');
    await expect(composer.payload).toHaveText(/"id":\s"a-1\s"/);
    await invoice('A-1');
    await expect(why.nearMisses).toHaveText([/Too late by 15 minutes: Sales#1 had stopped waiting at Await invoice/]);
  });

  await test.step('an early message keeps its attempt, and is named where another instance took it', async () => {
    await invoice('B-2');
    await simulator.advance('15 minutes');
    await composer.send('Order', { po: 'B-2', supplier: 7 });
    await composer.submit();
    await simulator.rows('Messages').filter({ hasText: 'Delivered' }).click();
    await expect(why.nearMisses).toHaveText([
      /Too early by 15 minutes/,
      /Sales#2 took it, before Sales#3 began to wait/,
    ]);
    await expect(why.attempts.first()).toHaveText('At 01:15:00 it was held by rule 10: nothing was waiting for it.');
  });

  await test.step('an ambiguous message goes to the receiver that is picked', async () => {
    await composer.submit();
    await invoice('B-2');
    await expect(why.root).toContainText('It matches 2 receivers');
    await why.press('Give to Sales#4 at Await invoice');
    await expect(why.root).toContainText('Delivered to Sales#4 at Await invoice.');
  });

  await test.step('a message that is selected elsewhere is scrolled to', async () => {
    const grid = studio.bottom.getByRole('grid', { name: 'Messages' });
    const scrolled = () => grid.evaluate(({ scrollTop }) => scrollTop);
    await grid.press('End');
    await expect.poll(scrolled).toBeGreaterThan(0);
    await invoice('Z-9');
    await expect.poll(scrolled).toBe(0);
  });

  await test.step('an incident is retried with edited variables', async () => {
    await composer.write('Bill', { po: 'C-3' });
    await composer.fill({ Headers: 'JMSCorrelationID: 1' });
    await composer.submit();
    await studio.showBottomTab('Waiting');
    await simulator.rows('Waiting').filter({ hasText: 'Charge card' }).getByRole('button').click();
    await expect(why.root).toContainText('Charge card stopped with missing-value');
    await setCode(why.root, 'Variables', '{\n"po": C-3 }');
    await expect(why.root.getByRole('status')).toContainText('line 2: not valid JSON');
    await setCode(why.root, 'Variables', '{ "po": "C-3", "supplier": 7 }');
    await expectAccessible(page, '[aria-label="Explanation"]');
    await why.press('Retry');
    await expect(studio.notices).toContainText('Billing#1 has gone on from Charge card.');
    await expect(simulator.instance('Billing#1')).toContainText('Complete task');
  });
});
