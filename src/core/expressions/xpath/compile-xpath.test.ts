import { beforeAll, expect, test } from 'vitest';
import { loadFormats } from '../../values/payload.ts';
import { compileExpression, environmentOf } from '../compile.ts';
import { findSyntaxError } from '../inspect.ts';

beforeAll(() => loadFormats(['xml']));

const XML = `<o:order xmlns:o="urn:shop" id="007"><o:po>9007199254740993</o:po>
  <line o:sku="a">1</line><line><![CDATA[<2>]]></line><to>x</to></o:order>`;
const xpath = (text) => ({ text, language: 'xpath', namespaces: { s: 'urn:shop' } });
const evaluate = (text, payload = XML) => compileExpression(xpath(text))(environmentOf({ payload }));

test.each([
  ['/s:order/s:po', '9007199254740993'],
  ['s:order/@id', '007'],
  ['/s:order/line', ['1', '<2>']],
  ['/s:order/line[2]', '<2>'],
  ['/s:order/line/@s:sku', 'a'],
  ['/s:order/to', 'x'],
  ['/s:order/line/text()', ['1', '<2>']],
  ['/order', null],
  ['/s:order/line[3]', null],
])('%s gives %j, on the fast path and through the full engine', (text, expected) => {
  expect(evaluate(text)).toEqual(expected);
  expect(evaluate(`(${text})`)).toEqual(expected);
});

test.each([
  ['count(//line)', 2],
  ['//line[@s:sku = "a"]/text()', '1'],
  ['//to = "x" and //to != "y"', true],
  ['number(//nothing)', null],
  ['string-join(for $i in 1 to 3 return string($i))', '123'],
])('%s gives %j', (text, expected) => {
  expect(evaluate(text)).toEqual(expected);
});

test.each([
  ['number(//s:po)', XML, /would round/],
  ['/a', { a: 1 }, /needs an XML payload/],
  ['/a', '<a>', /line 1: not well-formed/],
  ['count(1 to 1000000000)', XML, /not run/],
  ['count(for $a in 1 to 999, $b in 1 to 999, $c in 1 to 999 return 1)', XML, /not run/],
  ['count(//*[count(//*[count(//*) > 0]) > 0])', `<a>${'<b/>'.repeat(500)}</a>`, /limit of/],
])('%s fails with its cause', (text, payload, message) => {
  expect(() => evaluate(text, payload)).toThrow(message);
});

test('Bad syntax, an unknown prefix and an unknown function are found without a document', () => {
  expect(['/a/[', '/q:a', 'nope(1)', '/s:a[b]'].map((text) => findSyntaxError(xpath(text))?.text)).toEqual([
    'the XPath is incomplete or has a syntax error',
    'The prefix q could not be resolved.',
    'there is no function nope with 1 argument',
    undefined,
  ]);
});

test('checking a path does not evaluate it', () => {
  const runaway = { text: `replace('${'a'.repeat(60)}!', '^(a+)+$', '')`, language: 'xpath' };
  expect(findSyntaxError(runaway)).toBeUndefined();
});

test('a plain path gives what the full engine gives', () => {
  const payload =
    '<a n="1"><b n="-0">2.50</b><c><b>x</b><d> 7</d><e/><c><f>1e3</f></c></c><g>12345678901234567890</g></a>';
  const resultOf = (text) => {
    try {
      return compileExpression({ text, language: 'xpath' })(environmentOf({ payload }));
    } catch (error) {
      return error.message;
    }
  };
  const paths = [
    '/a/b',
    '//b',
    '//b[1]',
    '//c/d',
    '//@n',
    '//b/@n',
    '//e',
    '//f/text()',
    '//c',
    '/a/g',
    '//none',
    '///b',
  ];
  for (const path of paths) {
    for (const form of ['#', 'number(#)', 'string(#)']) {
      expect([path, form, resultOf(form.replace('#', path))]).toEqual([
        path,
        form,
        resultOf(form.replace('#', `(${path})`)),
      ]);
    }
  }
});
