import { expect, test } from 'vitest';
import { compileExpression, environmentOf } from './compile.ts';
import { readCondition } from './condition.ts';

const XPATH = 'http://www.w3.org/1999/XPath';

test.each([
  ['amount > 500', 'amount > 500'],
  ['Vacation Approval = "is True"', 'Vacation Approval = "is True"'],
  ['a and b', 'a and b'],
  ['some r in risks satisfies r', 'some r in risks satisfies r'],
  ['${a > 1 && b}', 'a > 1 and b'],
  ['#{a.b ge 2 || !c}', 'a.b >= 2 or not(c)'],
  ['a == "x && y"', 'a = "x && y"'],
  [`a != 'say "hi"'`, 'a != "say \\"hi\\""'],
  ["bpmn:getDataObject('clarified') = 'yes'", 'clarified = "yes"'],
  ["bpmn:getDataObject('order no') > 1", '`order no` > 1'],
  ["bpmn:getDataObject('loan')/ns:applicant/age > 17", 'loan.applicant.age > 17'],
  ['return x;', 'x'],
  ['${execution.getVariable("a") == null}', 'a = null'],
  ['not done and ok == True', 'not(done) and ok = true'],
  ['x is not None', 'x != null'],
  ['false()', 'false'],
  ['$a > 1', 'a > 1'],
  ['= a >', '= a >'],
])('%s is read as %s', (text, expected) => {
  expect(readCondition({ text, language: XPATH })).toEqual({ text: expected, language: 'feel' });
});

test.each([
  '',
  'Quote available and okay.',
  'Stock is low',
  'Is there a phone?',
  'Approved?',
  'Order approved',
  '_undefined',
  '${bean.check(execution)}',
  '${a} and ${b}',
  '${empty list}',
  'not a == b',
  'a == 1 ? b : c',
  '${a / 2 > 1}',
  'items.length > 0',
  'len(items) > 0',
  "$request.data/end = 'no'",
  'x = 1; return x',
  '/order/total > 5',
])('%j is never guessed', (text) => {
  expect(readCondition({ text })).toBeUndefined();
});

test('Declared FEEL is returned even when it is broken', () => {
  expect(readCondition({ text: 'a ==', language: 'https://www.omg.org/spec/DMN/20191111/FEEL/' })?.text).toBe('a ==');
});

test('contains() means the same for a string and for a list', () => {
  const contains = compileExpression(readCondition({ text: 'test.contains("a")' }));
  expect(['bab', 'b', ['a'], ['ab']].map((value) => contains(environmentOf({ test: value })))).toEqual([
    true,
    false,
    true,
    false,
  ]);
});
