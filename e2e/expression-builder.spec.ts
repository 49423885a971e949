import { end, exclusive, path, projectFiles, receive, start } from '../src/core/testing/index.ts';
import { setCode } from './pages/code-editor.ts';
import { ExpressionBuilder } from './pages/expression-builder.ts';
import { Inspector } from './pages/inspector.ts';
import { expect, test } from './pages/studio.ts';
import { expectAccessible } from './support/accessibility.ts';

const RUNAWAY_PATTERN = `matches("${'a'.repeat(60)}!", "^(a+)+$")`;
const RUNAWAY_LOOP = 'count(for a in 1..99999 return for b in 1..99999 return a * b)';

const shop = projectFiles({
  keys: { PO: ['po'] },
  messages: {
    Order: { aliases: { po: 'payload.order.id' }, samples: ['{ "order": { "id": "a-7", "total": 0.1 } }'] },
    Invoice: { format: 'xml', aliases: {}, samples: ['<i:invoice xmlns:i="urn:shop"><i:po>a-7</i:po></i:invoice>'] },
  },
  processes: {
    P: [
      path(
        start('ordered', { message: 'Order', initiate: 'PO' }),
        receive('wait', 'Invoice', { match: 'PO' }),
        exclusive('check'),
        end('big'),
      ),
      path('check', end('small')),
    ],
  },
});

test('the builder highlights, completes, underlines and evaluates FEEL and XPath', async ({ studio, page }) => {
  await studio.open(shop);
  const inspector = new Inspector(studio);
  const builder = new ExpressionBuilder(page);

  await test.step('a condition, by keyboard alone, with a trial value', async () => {
    await inspector.show('check');
    await inspector.field('To big').press('Tab');
    await page.keyboard.press('Enter');
    await expect(builder.editor).toBeFocused();
    await builder.complete('inst', 'instance');
    await builder.complete('.proc', 'process');
    await expect(builder.result).toContainText('"Process"');
    await page.keyboard.press('ControlOrMeta+a');
    await builder.complete('ord', 'order');
    await page.keyboard.type('.total + 0.2 = 0.3 and nosuch(1)');
    await expect(builder.result).toHaveText('Not valid: there is no function named nosuch');
    await expect(builder.underline).toBeVisible();
    await setCode(builder.root, 'Expression', 'if total + 0.2 = 0.3 then true else "no"');
    await expect(builder.underline).toBeHidden();
    await builder.expectColoursApart('if', '0.2', '"no"', 'total');
    await builder.root.getByRole('textbox', { name: 'total' }).fill('0.1');
    await expect(builder.result).toHaveText(/Result true/);
    await expectAccessible(page, '[role="dialog"]');
    await builder.editor.press('ControlOrMeta+Enter');
    await expect(inspector.field('To big')).toHaveValue(/^if total/);
    await studio.undo();
    await expect(inspector.field('To big')).toHaveValue('');
    await studio.redo();
    await expect(inspector.field('To big')).toHaveValue(/^if total/);
  });

  await test.step('an XPath alias takes its namespaces from the sample', async () => {
    const dialog = await inspector.openCorrelations('wait');
    await dialog.button('Expression Builder').click();
    await expect(builder.editor).toBeFocused();
    await builder.complete('upper-c', 'upper-case');
    await builder.complete('/', 'i:invoice');
    await builder.complete('/', 'i:po');
    await expect(builder.underline).toBeVisible();
    await page.keyboard.type(')');
    await expect(builder.result).toContainText('"A-7"');
    await builder.expectColoursApart('upper-case', 'i:po', '/');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(dialog.alias).toHaveValue('upper-case(/i:invoice/i:po)');
    await expect(dialog.value).toContainText('"A-7"');
    await dialog.cancel();
  });

  await test.step('a runaway expression is stopped, and the next one is evaluated', async () => {
    const dialog = await inspector.openCorrelations('ordered');
    await dialog.alias.fill(RUNAWAY_PATTERN);
    await expect(dialog.value).toHaveText(/stopped after 3 seconds/);
    await dialog.alias.fill(RUNAWAY_LOOP);
    await expect(dialog.value).toHaveText(/stopped/);
    await dialog.alias.clear();
    await dialog.button('Expression Builder').click();
    await expect(builder.editor).toBeFocused();
    await builder.complete('upper c', 'upper case');
    await builder.complete('payload.', 'order');
    await builder.complete('.', 'id');
    await page.keyboard.type(')');
    await expect(builder.result).toHaveText(/"A-7".*Valid string/);
  });
});
