import { expect, test } from 'vitest';
import { NewerFormatError, parseCatalogue, serializeCatalogue } from './catalogue-file.ts';

const fileOf = (catalogue) => `${JSON.stringify(catalogue, null, 2)}\n`;

test('a full file is saved as the same bytes', () => {
  const text = fileOf({
    format: 1,
    name: 'Shop',
    properties: [{ id: 'po', name: 'PO number', type: 'int', origin: 'a.wsdl' }],
    keys: [{ id: 'PO', properties: ['po'] }],
    messages: [
      { name: 'Order', delivery: 'all', ttl: 'PT1H', aliases: { ['__proto__']: 'payload.po' }, samples: ['{}'] },
      { name: 'Invoice', format: 'xml', aliases: { po: { xpath: '/i:po', namespaces: { i: 'urn:shop' } } } },
    ],
    signals: [{ name: 'Recall' }],
    conversations: ['Billing'],
  });
  expect(serializeCatalogue(parseCatalogue(text))).toBe(text);
});

test('the lists are optional, and a name defaults to the id', () => {
  const catalogue = parseCatalogue('{ "keys": [{ "id": "PO", "properties": ["po"] }], "messages": [{ "name": "A" }] }');
  expect(catalogue).toMatchObject({
    properties: [],
    keys: [{ name: 'PO' }],
    messages: [{ format: 'json', delivery: 'one' }],
  });
});

test('an unknown field is kept with every digit', () => {
  expect(serializeCatalogue(parseCatalogue('{ "ticket": 9007199254740993 }'))).toContain('"ticket": 9007199254740993');
});

test('the format may be written with a point, and an empty name is none', () => {
  expect(parseCatalogue('{ "format": 1.0, "name": "" }').name).toBe('Untitled project');
});

test('a newer format is refused before its content is judged', () => {
  expect(() => parseCatalogue('{ "format": 2, "keys": "new shape" }')).toThrow(NewerFormatError);
});

test.each([
  [[], '1: the file must be an object in { }'],
  [{ format: '1' }, '2: format must be the number 1'],
  [{ mesages: [] }, '2: mesages is not a field here; did you mean "messages"?'],
  [{ properties: [{ id: 'po', type: 'text' }] }, '5: properties[0].type is "text", but must be one of string,'],
  [{ properties: [{ id: 'po', type: 'a\nb' }] }, String.raw`5: properties[0].type is "a\nb"`],
  [{ keys: [{ id: 'PO' }] }, '3: keys[0].properties is missing'],
  [{ messages: [{ name: 'A' }, { name: 'A' }] }, '7: messages[1].name repeats "A"'],
  [{ messages: [{ name: 'A', ttl: '1h' }] }, '5: messages[0].ttl cannot be used: '],
  [{ messages: [{ name: 'A', aliases: { po: 1 } }] }, '6: messages[0].aliases.po must be a FEEL expression'],
])('%j is refused with its line', (catalogue, message) => {
  expect(() => parseCatalogue(fileOf(catalogue))).toThrow(`project.json:${message}`);
});
