import { expect, test } from 'vitest';
import { openProject } from '../../open-project.ts';
import { end, path, projectFiles, receive, start } from '../../testing/index.ts';
import { compareScenario } from './compare.ts';

const open = start('open', { message: 'Open', initiate: 'K' });
const waiting = path(open, receive('wait', 'Next', { match: 'K' }), end('done', { message: 'Done' }));
const sent = (name, k, more = '') => `{ send: ${name}, payload: { k: ${k} } ${more} }`;

async function compare(P, ...steps) {
  const project = await openProject(projectFiles({ keys: { K: ['k'] }, processes: { P } }));
  return compareScenario(project, 'a.scenario.yaml', `steps: [${steps.join(', ')}]`);
}

const firstsOf = ({ differences }) =>
  differences
    .filter(({ first }) => first)
    .map(({ rules, message, causes }) => [rules, message, ...causes.map(({ answer }) => answer)]);

test('a scenario that every engine routes alike has no difference', async () => {
  const { reports, differences } = await compare(waiting, sent('Open', 'a'), sent('Next', 'a'));
  expect(reports.map(({ rules }) => rules)).toEqual(['safe', 'oracle', 'bpel', 'camunda8', 'camunda7', 'flowable']);
  expect(differences).toEqual([]);
});

test('an early message differs by the rule for holding, and rows stay aligned where a later message is never sent', async () => {
  const comparison = await compare(waiting, sent('Next', 'a'), sent('Open', 'a'), sent('Open', 'b'));
  expect(firstsOf(comparison)).toEqual([
    ['camunda8', 1, 'It expires at once'],
    ['camunda7', 1, 'It is rejected'],
    ['flowable', 1, 'It is dropped'],
  ]);
  expect(comparison.messages.map(({ name, outcomes }) => [name, outcomes.flowable?.state])).toEqual([
    ['Next', 'dropped'],
    ['Open', 'started'],
    ['Done', undefined],
    ['Open', 'started'],
  ]);
});

test('an instance that only has another number is no difference, and an assumed rule says so', async () => {
  const { differences } = await compare(
    waiting,
    sent('Open', 'a', ', id: x'),
    sent('Open', 'a', ', id: x'),
    sent('Open', 'b'),
  );
  expect(differences.filter(({ rules }) => rules === 'oracle')).toMatchObject([
    { message: 2, causes: [{ answer: 'It is routed again', assumed: true }] },
  ]);
});

test('where the messages go alike, an incident is the difference', async () => {
  const comparison = await compare(
    path(open, receive('again', 'Next', { initiate: 'K' })),
    sent('Open', 'a'),
    sent('Next', 'a'),
  );
  expect(firstsOf(comparison)).toEqual([['bpel', undefined, 'That is a correlation violation']]);
  expect(comparison.differences[0].text).toContain('P#1 has the incident correlation-violation at again');
});

test('generated traffic is compared message by message', async () => {
  const { messages, differences } = await compare(
    waiting,
    '{ generate: 3, each: [{ send: Next, payload: { k: a } }] }',
  );
  expect(messages).toHaveLength(3);
  expect(differences.filter(({ rules }) => rules === 'flowable').map(({ message }) => message)).toEqual([1, 2, 3]);
});
