import { describe, expect, test } from 'vitest';
import { feel } from '../../expressions/expression.ts';
import { end, path, receive, send, serviceTask, start, subprocess } from '../../testing/index.ts';
import { definitionOf } from '../catalogue.ts';
import { addKey, canAddKey, changeKey, removeKey } from './advanced-mode.ts';
import { aliasRowsOf, placeAlias, setAlias } from './aliases.ts';
import { editOfDraft, findDraftFault, resolveDraft } from './draft-edit.ts';
import { fieldsOf } from './fields.ts';
import {
  chooseProperty,
  clearProperty,
  pickField,
  setInitiates,
  setSimpleAlias,
  simpleModeObstacle,
} from './simple-mode.ts';
import { aliasTexts, draftOf, stored } from './testing/drafts.ts';

const orderId = { id: 'orderId', name: 'orderId', type: 'string' };
const SAMPLE = '{ "order": { "id": "A-1" }, "supplier": { "id": 7 } }';
const bare = {
  messages: { Order: { aliases: {}, samples: [SAMPLE] } },
  processes: { P: [path(start('s', { message: 'Order' }), end('e'))] },
};
const correlated = {
  keys: { Order: ['orderId'], Pair: ['orderId', 'line'] },
  processes: {
    P: [
      path(
        start('s', { message: 'Order', initiate: 'Order' }),
        send('ask', 'Invoice', { match: 'Order' }),
        receive('wait', 'Invoice', { match: 'Order' }),
        serviceTask('call'),
        subprocess('sub', {}, path(start('in'), receive('inner', 'Note'))),
        end('e'),
      ),
    ],
  },
};
const typeAlias = (draft, text, row = 0) => setAlias(draft, aliasRowsOf(draft)[row], feel(text));

describe('simple mode', () => {
  test('makes the one-property key, and stores the alias on the message', async () => {
    const draft = setSimpleAlias(chooseProperty(await draftOf(bare, 's'), orderId), feel('payload.order.id'));
    const { catalogue, node } = await stored(draft);
    expect(catalogue.keys).toMatchObject([{ id: 'orderId', properties: ['orderId'] }]);
    expect(node('s').correlations).toMatchObject([{ key: 'orderId', mode: 'initiate', aliases: [] }]);
    expect(aliasTexts(catalogue, 'Order')).toEqual({ orderId: 'payload.order.id' });
  });

  test('reuses the key that the process sets among those with only that property', async () => {
    const spec = { ...correlated, keys: { Unused: ['orderId'], ...correlated.keys } };
    const draft = chooseProperty(await draftOf(spec, 'inner'), orderId);
    expect(draft.correlations).toMatchObject([{ key: 'Order', mode: 'match' }]);
    expect(resolveDraft(draft).catalogue.keys).toHaveLength(3);
  });

  test('gives a made key another name when a wider key has the name of the property', async () => {
    const draft = await draftOf({ ...bare, keys: { orderId: ['orderId', 'line'] } }, 's');
    expect(chooseProperty(draft, orderId).correlations[0].key).toBe('orderId 2');
  });

  test('leaves no key behind for a property that was tried and given up', async () => {
    const tried = chooseProperty(await draftOf(bare, 's'), { id: 'a', name: 'a', type: 'int' });
    expect(resolveDraft(chooseProperty(tried, orderId)).catalogue.keys.map(({ id }) => id)).toEqual(['orderId']);
    expect(resolveDraft(removeKey(tried, 0)).catalogue.keys).toEqual([]);
  });

  test('keeps what was set before a property was chosen, and asks for the property', async () => {
    const early = setInitiates(setSimpleAlias(await draftOf(bare, 's'), feel('payload.po')), false);
    expect(findDraftFault(early)).toMatch(/Choose the property/);
    const { catalogue, node } = await stored(chooseProperty(early, orderId));
    expect(node('s').correlations[0].mode).toBe('match');
    expect(aliasTexts(catalogue, 'Order')).toEqual({ orderId: 'payload.po' });
  });

  test('proposes a property for a clicked value, and replaces it at the next click', async () => {
    const draft = await draftOf(bare, 's');
    const [order, supplier] = fieldsOf(definitionOf(draft.catalogue, 'message', 'Order'), SAMPLE);
    const { catalogue } = await stored(pickField(pickField(draft, order), supplier));
    expect(catalogue.properties).toMatchObject([{ id: 'supplierId', type: 'int' }]);
    expect(aliasTexts(catalogue, 'Order')).toEqual({ supplierId: 'payload.supplier.id' });
  });

  test('matches a clicked value with the one property that the process sets, unless it initiates', async () => {
    const draft = await draftOf({ ...correlated, keys: { Order: ['orderId'] } }, 'inner');
    const [field] = fieldsOf(definitionOf(draft.catalogue, 'message', 'Note'), '{ "reference": "A-1" }');
    const { catalogue, node } = await stored(pickField(draft, field));
    expect(node('inner').correlations).toMatchObject([{ key: 'Order', mode: 'match' }]);
    expect(aliasTexts(catalogue, 'Note')).toEqual({ orderId: 'payload.reference' });
    expect(pickField(setInitiates(draft, true), field).correlations[0].key).toBe('reference');
  });

  test('carries a clicked value over to a property that the user names', async () => {
    const draft = await draftOf(bare, 's');
    const [order] = fieldsOf(definitionOf(draft.catalogue, 'message', 'Order'), SAMPLE);
    const { catalogue } = await stored(
      chooseProperty(pickField(draft, order), { id: 'po', name: 'po', type: 'string' }),
    );
    expect(catalogue.properties.map(({ id }) => id)).toEqual(['po']);
    expect(aliasTexts(catalogue, 'Order')).toEqual({ po: 'payload.order.id' });
  });

  test('removes the correlation and leaves the key to the others', async () => {
    const { catalogue, node } = await stored(clearProperty(await draftOf(correlated, 'wait')));
    expect(node('wait').correlations).toEqual([]);
    expect(catalogue.keys).toHaveLength(2);
  });

  test('is refused for whatever it could not show', async () => {
    const draft = await draftOf(correlated, 'wait');
    expect(simpleModeObstacle(draft)).toBeUndefined();
    const hidden = [
      { key: 'Pair' },
      { mode: 'join' },
      { mode: 'data' },
      { mode: 'initiate', scope: 'process' },
      { on: 'output' },
    ];
    for (const changes of hidden) expect(simpleModeObstacle(changeKey(draft, 0, changes))).toMatch(/^needs/);
    expect(simpleModeObstacle(addKey(draft, 'Pair'))).toMatch(/^needs one key/);
  });
});

describe('an alias', () => {
  test('overrides the message’s when another element inherits that', async () => {
    const { catalogue, node } = await stored(typeAlias(await draftOf(correlated, 'wait'), 'payload.ref'));
    expect(node('wait').correlations[0].aliases).toEqual([{ property: 'orderId', expression: feel('payload.ref') }]);
    expect(aliasTexts(catalogue, 'Invoice').orderId).toBe('payload.orderId');
  });

  test('changes the message’s when nothing else reads that, or when the user says so', async () => {
    const alone = await stored(typeAlias(await draftOf(correlated, 's'), 'payload.ref'));
    expect(aliasTexts(alone.catalogue, 'Order').orderId).toBe('payload.ref');
    const typed = typeAlias(await draftOf(correlated, 'wait'), 'payload.ref');
    const shared = await stored(placeAlias(typed, aliasRowsOf(typed)[0], 'message'));
    expect(aliasTexts(shared.catalogue, 'Invoice').orderId).toBe('payload.ref');
    expect(shared.node('wait').correlations[0].aliases).toEqual([]);
  });

  test('is inherited again when it is typed back or emptied', async () => {
    const overridden = typeAlias(await draftOf(correlated, 'wait'), 'payload.ref');
    for (const text of ['payload.orderId', ' ']) {
      const { catalogue, node } = await stored(typeAlias(overridden, text));
      expect(node('wait').correlations[0].aliases).toEqual([]);
      expect(aliasTexts(catalogue, 'Invoice').orderId).toBe('payload.orderId');
    }
  });

  test('stays on a sender when it reads a variable, which receivers cannot see', async () => {
    const draft = await draftOf({ ...correlated, messages: { Invoice: { aliases: {} } } }, 'ask');
    const { catalogue, node } = await stored(typeAlias(draft, 'order.id'));
    expect(aliasTexts(catalogue, 'Invoice')).toEqual({});
    expect(node('ask').correlations[0].aliases).toHaveLength(1);
  });

  test('is one row for all keys that share its property', async () => {
    const draft = addKey(typeAlias(await draftOf(correlated, 'wait'), 'payload.ref'), 'Pair');
    expect(aliasRowsOf(draft).map(({ property, uses }) => [property.id, uses])).toEqual([
      ['orderId', [0, 1]],
      ['line', [1]],
    ]);
    const { node } = await stored(typeAlias(draft, 'payload.other'));
    expect(node('wait').correlations.map(({ aliases }) => aliases[0].expression.text)).toEqual([
      'payload.other',
      'payload.other',
    ]);
  });

  test('is stored as typed when it is broken', async () => {
    const { catalogue } = await stored(typeAlias(await draftOf(correlated, 's'), 'payload.('));
    expect(aliasTexts(catalogue, 'Order').orderId).toBe('payload.(');
  });
});

describe('advanced mode', () => {
  test('lets a service task read one key from its request and from its reply', async () => {
    const twice = addKey(addKey(await draftOf(correlated, 'call'), 'Order'), 'Order');
    expect(canAddKey(twice, 'Order')).toBe(false);
    expect(findDraftFault(changeKey(twice, 0, { on: 'both' }))).toMatch(/used twice/);
    const { node } = await stored(typeAlias(typeAlias(twice, 'payload.asked'), 'payload.answered', 1));
    expect(node('call').correlations.map(({ on, aliases }) => [on, aliases[0].expression.text])).toEqual([
      [undefined, 'payload.asked'],
      ['output', 'payload.answered'],
    ]);
  });

  test('stores scope and bindings only for the roles that have them, and keeps them until then', async () => {
    const bindings = [{ property: 'orderId', expression: feel('order.id') }];
    const draft = changeKey(addKey(await draftOf(correlated, 'inner'), 'Order'), 0, { scope: 'process', bindings });
    const as = (mode) => resolveDraft(changeKey(draft, 0, { mode })).node.correlations[0];
    expect(as('join')).toMatchObject({ scope: 'process', bindings: [] });
    expect(as('data')).toMatchObject({ scope: undefined, bindings });
  });
});

test('an untouched draft changes no file', async () => {
  const draft = await draftOf(correlated, 'wait');
  expect((await stored(draft)).files).toEqual(draft.project.files);
});

test('an element without a message gets one, with the samples and aliases of the draft', async () => {
  const draft = await draftOf({ processes: { P: [path(start('s'), receive('wait'))] } }, 'wait');
  const edited = {
    ...chooseProperty(draft, orderId),
    samples: { of: 'wait', edited: { format: 'json', samples: [SAMPLE] } },
  };
  expect(findDraftFault({ ...edited, newMessage: ' ' })).toMatch(/name/);
  const named = { ...setSimpleAlias(edited, feel('payload.order.id')), newMessage: 'Invoice ' };
  const { catalogue, node } = await stored(named);
  expect(node('wait').events).toEqual([{ kind: 'message', name: 'Invoice' }]);
  expect(catalogue.messages).toMatchObject([
    { name: 'Invoice', samples: [SAMPLE], aliases: [{ property: 'orderId' }] },
  ]);
  expect(editOfDraft(named).elements).toHaveLength(1);
});
