import { expect, test } from 'vitest';
import { loadFormats } from '../../values/payload.ts';
import { boundary, end, node, path, receive, start } from '../../testing/index.ts';
import { clearProperty } from './simple-mode.ts';
import { acceptSuggestion, suggestionsFor } from './suggestions.ts';
import { aliasTexts, draftOf, stored } from './testing/drafts.ts';

const ORDER = '{ "id": "m-1", "order": { "id": "A-1042" }, "currency": "EUR", "amount": 1280.5, "urgent": true }';
const INVOICE = '{ "id": "m-2", "currency": "EUR", "amount": 1280.5, "urgent": true, "purchase": "A-1042" }';

const shop = (invoice = { samples: [INVOICE] }, rest = {}) => ({
  messages: { Order: { aliases: {}, samples: [ORDER] }, Invoice: { aliases: {}, ...invoice } },
  processes: { P: [path(start('s', { message: 'Order' }), receive('wait', 'Invoice'), end('e'))] },
  ...rest,
});
const accept = (draft) => acceptSuggestion(draft, suggestionsFor(draft)[0]);
const modes = (project, ...ids) =>
  ids.map((id) =>
    project
      .node(id)
      .correlations.map(({ key, mode }) => `${mode} ${key}`)
      .join(),
  );

test('a shared identifier is suggested, but not an equal amount, currency or flag, nor each message’s own id', async () => {
  const suggestions = suggestionsFor(await draftOf(shop(), 'wait'));
  expect(suggestions.map(({ field, other }) => [field.expression.text, other.field.expression.text])).toEqual([
    ['payload.purchase', 'payload.order.id'],
  ]);
});

test.each([
  ['wait', 'purchase'],
  ['s', 'orderId'],
])('accepted at %s, it lets the earlier element initiate and the later match', async (element, key) => {
  const project = await stored(accept(await draftOf(shop(), element)));
  expect(modes(project, 's', 'wait')).toEqual([`initiate ${key}`, `match ${key}`]);
  expect(aliasTexts(project.catalogue, 'Order')).toEqual({ [key]: 'payload.order.id' });
  expect(aliasTexts(project.catalogue, 'Invoice')).toEqual({ [key]: 'payload.purchase' });
});

test('it reuses the key that the other element has for that field', async () => {
  const spec = shop(undefined, {
    keys: { PO: ['po'] },
    processes: {
      P: [
        path(start('s', { message: 'Order', initiate: 'PO' }), node('userTask', 'work'), end('e')),
        boundary('late', 'work', { message: 'Invoice' }),
      ],
    },
  });
  spec.messages.Order.aliases = { po: 'payload.order.id' };
  const project = await stored(accept(await draftOf(spec, 'late')));
  expect(modes(project, 's', 'late')).toEqual(['initiate PO', 'match PO']);
  expect(project.catalogue.properties).toHaveLength(1);
});

test('it pairs a JSON field with an XML attribute of the same name', async () => {
  await loadFormats(['xml']);
  const draft = await draftOf(shop({ format: 'xml', samples: ['<invoice><order id="B-7"/></invoice>'] }), 'wait');
  expect(suggestionsFor(draft)[0].field).toMatchObject({
    name: 'orderId',
    expression: { language: 'xpath', text: '/invoice/order/@id' },
  });
});

test('the other element is left alone when the key is taken off again', async () => {
  const draft = await draftOf(shop(), 'wait');
  expect((await stored(clearProperty(accept(draft)))).files).toEqual(draft.project.files);
});

test('a sample that does not parse suggests nothing', async () => {
  expect(suggestionsFor(await draftOf(shop({ samples: ['{ "purchase": '] }), 'wait'))).toEqual([]);
});
