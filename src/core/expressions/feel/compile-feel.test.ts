import { expect, test } from 'vitest';
import { parseJson, stringifyJson } from '../../values/json.ts';
import { compileExpression, environmentOf } from '../compile.ts';
import { ExpressionError, feel } from '../expression.ts';
import { findSyntaxError, namesIn, pathOf } from '../inspect.ts';
import { SIGNATURES } from './signatures.ts';

const VARIABLES = parseJson(`{
  "k": 12345678901234567890, "price": 1.10, "order": 9, "id": 1, "order-id": 5, "Vacation Approval": "yes",
  "terms and conditions": true, "instance": { "id": "A#1" }, "__proto__": "own",
  "payload": { "Message-ID": "m", "in": 2, "a.b": 3, "lines": [{ "unit-price": 1 }, { "unit-price": 4 }, {}] }
}`);
const evaluate = (text) => compileExpression(feel(text))(environmentOf(VARIABLES, Date.UTC(2025, 0, 31)));

test.each([
  ['= 0.1 + 0.2 = 0.3', 'true'],
  ['string(k + 1)', '"12345678901234567891"'],
  ['9007199254740993 > 9007199254740992', 'true'],
  ['9007199254740991 + 2', '9007199254740993'],
  ['[string(price), price = 1.1, price * 3]', '["1.10",true,3.3]'],
  ['[1 / 3, k / 10, 2 ** -2, 0 * -1]', '[0.3333333333333333333333333333333333,1234567890123456789,0.25,0]'],
  ['[sum([0.1, 0.2]), modulo(k, 7), decimal(2.675, 2), number("007")]', '[0.3,1,2.68,7]'],
  ['[2 * order-id, order - id, order-1, order-id-id]', '[10,8,8,4]'],
  ['Vacation Approval = "yes" and terms and conditions', 'true'],
  ['[payload.Message-ID, payload.in, payload.`a.b`]', '["m",2,3]'],
  ['payload.lines[unit-price > 1].unit-price', '[4]'],
  ['[[7, 8][1], [7, 8][-1], [7, 8][0], [7, 8][3], [7, 8][id + 1], [][1]]', '[7,8,null,null,8,null]'],
  [
    '[nothing, payload.no.such, nothing + 1, nothing > 1, nothing = null, upper case(nothing)]',
    '[null,null,null,null,true,null]',
  ],
  [
    '[constructor, payload.constructor, payload.lines.length, price.text, __proto__]',
    '[null,null,[null,null,null],null,"own"]',
  ],
  ['{ __proto__: 1, b: __proto__ + 1 }', '{"__proto__":1,"b":2}'],
  ['for a in 1..2, b in [10, 20] return a + b', '[11,21,12,22]'],
  ['{ f: function(n) if n < 2 then 1 else n * f(n - 1), r: f(21) }.r', '51090942171709440000'],
  ['sort([1, 3, 2], function(a, b) a > b)', '[3,2,1]'],
  ['substring(start position: 2, string: "a😀c", length: 1)', '"😀"'],
  ['[now() + duration("PT1H"), today() + @"P1M", today().year]', '["2025-01-31T01:00:00Z","2025-02-28",2025]'],
  ['now() = date and time("2025-01-31T01:00:00+01:00") and now() < @"2026-01-01T00:00:00Z"', 'true'],
  ['[before(1, [2..3]), includes([1..3], 2), 5 in (1, > 2), 5 in [1..5)]', '[true,true,true,false]'],
  ['[replace("a1", "\\d", "x"), split("a,b", ","), matches("A", "a", "i")]', '["ax",["a","b"],true]'],
  ['{ for: "[" + instance.id + "]", in: instance instance of context }', '{"for":"[A#1]","in":true}'],
  ['id instance of string and id > "a"', 'false'],
  ['1 // one\n + /* two */ 2', '3'],
])('%s gives %s', (text, expected) => {
  expect(stringifyJson(evaluate(text))).toBe(expected);
});

test('every function that is offered can be called', () => {
  const calls = [...SIGNATURES.values()].map(({ name, parameters }) => `${name}(${parameters.map(() => 'x').join()})`);
  expect(calls.filter((call) => !call.startsWith('sort') && findSyntaxError(feel(call)))).toEqual([]);
  expect(evaluate('get or else(nothing, 1)')).toBe(1);
});

const doubling = (first, next) =>
  `{ a0: ${first}, ${Array.from({ length: 60 }, (_, i) => `a${i + 1}: ${next(`a${i}`)}`).join(', ')} }`;

test.each([
  ['"a" + 1', /cannot use the string "a" and the number 1/],
  ['"a" > 1', /cannot compare/],
  ['"5" = 5', /cannot compare/],
  ['if "yes" then 1 else 2', /needs true or false/],
  ['upper case(5)', /^upper case\(\): expected a string/],
  ['date("soon")', /cannot use the string "soon"/],
  ['1 / 0', /division by zero/],
  ['sqrt(k)', /would round 12345678901234567890/],
  ['1e999999999 + 1', /limited to numbers of 1000 digits/],
  ['9 ** 999999999', /limited to numbers of 1000 digits/],
  ['for i in 1..1e9 return i', /limit of 5000000 steps/],
  ['some a in 1..9999, b in 1..9999 satisfies a < 0', /limit of/],
  [doubling('"x"', (name) => `${name} + ${name}`), /limit of/],
  [doubling('1', (name) => `[${name}, ${name}]`), /limit of/],
  ['{ f: function(n) f(n), r: f(1) }', /recurses too deeply/],
])('Expression %# fails with its cause', (text, message) => {
  expect(() => evaluate(text)).toThrow(ExpressionError);
  expect(() => evaluate(text)).toThrow(message);
});

test.each([
  ['a >', 'the expression is incomplete', '>'],
  ['a == 1', 'FEEL compares with =, not ==', '=='],
  ['1 + upper(a)', 'there is no function named upper', 'upper'],
  ['not(a, b)', 'expected the arguments of not(negand)', 'not(a, b)'],
  ["a = 'x'", "unexpected ': FEEL strings have double quotes", "'"],
  ['payload.po +', 'the expression is incomplete', '+'],
])('%s is underlined with "%s"', (text, message, underlined) => {
  const fault = findSyntaxError(feel(text));
  expect([fault.text, text.slice(fault.from, fault.to)]).toEqual([message, underlined]);
  expect(() => evaluate(text)).toThrow(message);
});

test('Inspection finds the outside names and plain paths', () => {
  expect(namesIn(feel('for x in list return { a: x, b: a + count(payload.Message-ID) + other }'))).toEqual([
    'list',
    'other',
    'payload',
  ]);
  expect(pathOf(feel('= payload.`a b`.order-id'))).toEqual(['payload', 'a b', 'order-id']);
  expect([pathOf(feel('true')), pathOf(feel('a + b'))]).toEqual([undefined, undefined]);
});
