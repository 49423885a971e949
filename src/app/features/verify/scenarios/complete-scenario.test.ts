import { expect, test } from 'vitest';
import { openProject } from '../../../../core/open-project.ts';
import { path, projectFiles, receive, start, userTask } from '../../../../core/testing/index.ts';
import { completeScenario } from './complete-scenario.ts';

const project = await openProject(
  projectFiles({
    messages: { 'Order: new': { samples: ['{\n  "po": "1"\n}'] } },
    processes: { Sales: path(start('start'), userTask('confirm'), receive('wait', 'Invoice')) },
  }),
);
const complete = (text) => completeScenario(project, text, text.length);
const labels = (text) => complete(text).map(({ label }) => label);

test.each([
  ['na', 'name'],
  ['rules: ', 'camunda8'],
  ['steps:\n  - ', 'send'],
  ['steps:\r\n  - start: Sales\r\n  - se', 'send'],
  ['steps:\n  - send: ', 'Invoice'],
  ['steps:\n  - start: Sales\n  - send: Invoice\n    id: m1\n    ', 'ttl'],
  ['steps:\n- send: Invoice\n  ', 'ttl'],
  ['steps:\n  - send: Invoice\n    id: m1\n  - send: Invoice\n    after: [m0, ', 'm1'],
  ['steps:\n  - complete: confirm\n    instance: ', 'Sales#1'],
  ['steps:\n  - send: "Order: new"\n    payload: ', '{ "po": "1" }'],
  ['steps:\n  - expect:\n      ', 'instances'],
  ['steps:\n  - expect:\n      instances:\n        Sales#1: { state: ', 'completed'],
  ['steps:\n  - expect: { messages: { m0: { to: [a] }, m1: { state: ', 'held'],
  ['steps:\n  - generate: 5\n    each:\n      - ', 'send'],
  ['steps: []\nschedule:\n  - ', 'route'],
])('after %j it offers %s', (text, label) => {
  expect(labels(text)).toContain(label);
});

test('it offers only what fits: user tasks to complete, and nothing inside a payload', () => {
  expect(labels('steps:\n  - complete: ')).toEqual(['confirm']);
  expect(labels('steps:\n  - send: Invoice\n    payload: { state: ')).toEqual([]);
});

test('a name replaces what was typed, and is quoted where YAML needs that', () => {
  const text = 'steps:\n  - send: Ord';
  expect(complete(text)).toContainEqual(expect.objectContaining({ insert: '"Order: new"', from: text.length - 3 }));
});
