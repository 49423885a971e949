import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberFromText as number } from './exact-number.ts';
import { Moment } from './moment.ts';
import { MISSING_VALUE, PROPERTY_TYPES, proposeType, toPropertyValue, WRONG_TYPE } from './property-type.ts';

test.each([
  ['string', number('007'), '007'],
  ['string', number('1.10'), '1.10'],
  ['string', true, 'true'],
  ['string', ' a ', ' a '],
  ['int', '0123', '123'],
  ['int', '+5', '5'],
  ['int', '-0', '0'],
  ['int', number('123.0'), '123'],
  ['int', number('0x1F'), '31'],
  ['int', 1e21, '1000000000000000000000'],
  ['int', number('9007199254740993'), '9007199254740993'],
  ['int', '10e999999998', '1e+999999999'],
  ['decimal', number('1.10'), '1.1'],
  ['decimal', '0.00000010', '0.0000001'],
  ['double', '9007199254740993', '9007199254740992'],
  ['double', '-0.0', '0'],
  ['boolean', '1', 'true'],
  ['boolean', false, 'false'],
  ['time', '2025-03-01', '2025-03-01T00:00:00Z'],
  ['time', '2025-03-01T01:00:00.000+01:00', '2025-03-01T00:00:00Z'],
  ['time', '2025-03-01T10:00', '2025-03-01T10:00:00Z'],
  ['time', '2025-03-01T00:00:00.000000001Z', '2025-03-01T00:00:00.000000001Z'],
  ['time', new Moment('date and time', '2025-03-01T01:00:00@Europe/Paris'), '2025-03-01T00:00:00Z'],
])('As %s, %j is %s', (type, value, expected) => {
  expect(toPropertyValue(value, type)).toBe(expected);
});

test.each([
  ['string', ['a']],
  ['string', {}],
  ['int', 1.5],
  ['int', ' 1'],
  ['int', '0x1F'],
  ['int', true],
  ['int', '1e-999999999'],
  ['decimal', '1,5'],
  ['decimal', '1e99999999999999999999'],
  ['double', '1e999'],
  ['double', 'NaN'],
  ['boolean', 1],
  ['boolean', 'TRUE'],
  ['time', '2025-02-30'],
  ['time', '2016-12-31T23:59:60Z'],
  ['time', 20250101],
])('As %s, %j is of the wrong type', (type, value) => {
  expect(toPropertyValue(value, type)).toBe(WRONG_TYPE);
});

test.each(PROPERTY_TYPES)('Null, nothing and empty text are no %s', (type) => {
  for (const value of [null, undefined, '']) expect(toPropertyValue(value, type)).toBe(MISSING_VALUE);
});

test('Every spelling of a whole number gives its plain digits', async () => {
  const property = fc.property(fc.bigInt({ min: 0n }), (whole) => {
    for (const text of [`${whole}`, `00${whole}`, `${whole}.00`, `${whole}0e-1`]) {
      expect(toPropertyValue(text, 'int')).toBe(String(whole));
      expect(toPropertyValue(number(text), 'decimal')).toBe(String(whole));
    }
  });
  await fc.assert(property, { seed: 1 });
});

test('The proposed type keeps digits in text as a string', () => {
  expect(['007', 7, 1.5, true, '2027-01-04'].map(proposeType)).toEqual(['string', 'int', 'decimal', 'boolean', 'time']);
});
