import { expect, test } from 'vitest';
import { InputError } from '../input-error.ts';
import { parseJson, stringifyJson } from './json.ts';
import { equalValues, toValue } from './value.ts';

test('A caller’s data is copied, with big integers, dates and undefined as JSON would have them', () => {
  const data = { big: 2n ** 64n, at: new Date(0), gone: undefined, list: [undefined, 1], map: new Map([['a', 1]]) };
  const value = toValue(data);
  data.list.push(2);
  expect(stringifyJson(value)).toBe(
    '{"big":18446744073709551616,"at":"1970-01-01T00:00:00.000Z","list":[null,1],"map":{"a":1}}',
  );
});

test('__proto__ is an ordinary name', () => {
  expect(stringifyJson(toValue(JSON.parse('{"__proto__":{"a":1}}')))).toBe('{"__proto__":{"a":1}}');
});

test('What cannot be a value is refused', () => {
  const cycle = [];
  cycle.push(cycle, cycle);
  for (const data of [cycle, NaN, () => 1, new Date(NaN)]) expect(() => toValue({ data })).toThrow(InputError);
});

test('Values are equal by number, whatever the spelling and the order of fields', () => {
  expect(equalValues(parseJson('{"a":1.10,"b":[2]}'), { b: [2], a: 1.1 })).toBe(true);
  expect(equalValues(parseJson('9007199254740993'), 9007199254740992)).toBe(false);
  expect(equalValues({ a: null }, { b: null })).toBe(false);
  expect(equalValues('1', 1)).toBe(false);
});
