import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parallel, path, receive, send, start, userTask } from '../../testing/index.ts';
import { ledgerOf, simulate, standingOf } from '../testing/simulate.ts';
import { RULE_SETS } from './rule-sets.ts';
import { basisOf, QUESTIONS } from './rule-sources.ts';

const keys = { K: ['k'] };
const opened = start('open', { message: 'Open', initiate: 'K' });
const paying = receive('pay', 'Pay', { match: 'K' });
const byData = receive('pay', 'Pay', { data: { key: 'K', bindings: { k: 'k' } } });
const sending =
  (...names) =>
  (simulation) =>
    names.forEach((name) => simulation.send(name, { payload: { k: 1 } }));
const lastMessage = (simulation) => ledgerOf(simulation).at(-1);
const repeating = (first, second) => (simulation) =>
  [first, second].forEach((k) => simulation.send('Pay', { payload: { k }, id: 'm', ttl: 'PT1H' }));
const alsoStartingQ = { P: path(opened, paying), Q: start('begin', { message: 'Pay' }) };

// Each row: the question, the project, what is done, what is looked at, and the answers that differ from `safe`.
test.each([
  [
    'nothing takes it',
    { processes: { P: path(opened, paying) } },
    sending('Pay'),
    lastMessage,
    {
      safe: 'Pay held no-match',
      camunda8: 'Pay expired no-match',
      camunda7: 'Pay rejected no-match',
      flowable: 'Pay dropped no-match',
    },
  ],
  [
    'several waits match',
    { processes: { P: path(start('open', { message: 'Open' }), byData) } },
    sending('Open', 'Open', 'Pay'),
    lastMessage,
    {
      safe: 'Pay ambiguous several-matches',
      camunda8: 'Pay delivered P#1/pay',
      camunda7: 'Pay rejected several-matches',
      flowable: 'Pay delivered P#1/pay P#2/pay',
    },
  ],
  [
    'a wait and a start match',
    { processes: alsoStartingQ },
    sending('Open', 'Pay'),
    lastMessage,
    {
      safe: 'Pay delivered P#1/pay',
      camunda8: 'Pay delivered P#1/pay Q#1/begin',
      flowable: 'Pay delivered P#1/pay Q#1/begin',
    },
  ],
  [
    'they match a message for all',
    { processes: alsoStartingQ, messages: { Pay: { delivery: 'all' } } },
    sending('Open', 'Pay'),
    (simulation) => standingOf(simulation).length,
    { safe: 1, camunda8: 2, camunda7: 2, flowable: 2 },
  ],
  [
    "a start's value has an owner",
    { processes: { P: path(opened, userTask('check'), receive('more', 'Open', { match: 'K' })) } },
    sending('Open', 'Open'),
    lastMessage,
    {
      safe: 'Open held not-waiting-yet',
      camunda8: 'Open expired not-waiting-yet',
      camunda7: 'Open started P#2/open',
      flowable: 'Open started P#2/open',
    },
  ],
  [
    'an id is repeated',
    { processes: { P: start('paid', { message: 'Pay', initiate: 'K' }) } },
    repeating(1, 1),
    (simulation) => standingOf(simulation).length,
    { safe: 1, oracle: 2, bpel: 2, camunda7: 2, flowable: 2 },
  ],
  [
    'an id is repeated with another value',
    { processes: { P: start('paid', { message: 'Pay', initiate: 'K' }) } },
    repeating(1, 2),
    (simulation) => standingOf(simulation).length,
    { safe: 1, oracle: 2, bpel: 2, camunda8: 2, camunda7: 2, flowable: 2 },
  ],
  [
    'a value is initiated again',
    { processes: { P: path(opened, send('tell', 'Tell', { initiate: 'K' })) } },
    sending('Open'),
    standingOf,
    { safe: ['P#1 completed'], bpel: ['P#1 incident tell:correlation-violation'] },
  ],
  [
    'a bound variable changes',
    {
      processes: { P: [path(opened, parallel('fork'), byData), path('fork', userTask('change', { set: { k: '2' } }))] },
    },
    (simulation) => {
      sending('Open')(simulation);
      simulation.complete('change');
      sending('Pay')(simulation);
    },
    standingOf,
    { safe: ['P#1 active pay'], camunda8: ['P#1 completed'], flowable: ['P#1 completed'] },
  ],
  [
    'two waits are equal',
    {
      processes: { P: [path(opened, parallel('fork'), paying), path('fork', receive('again', 'Pay', { match: 'K' }))] },
    },
    sending('Open'),
    standingOf,
    { safe: ['P#1 active pay again'], bpel: ['P#1 incident pay again:conflicting-receive'] },
  ],
  [
    'another message is for all',
    { processes: { P: path(opened, paying) }, messages: { Other: { delivery: 'all' } } },
    sending('Open', 'Open', 'Pay'),
    lastMessage,
    {
      safe: 'Pay ambiguous several-matches',
      oracle: 'Pay delivered P#1/pay P#2/pay',
      camunda8: 'Pay delivered P#1/pay',
      camunda7: 'Pay rejected several-matches',
      flowable: 'Pay delivered P#1/pay P#2/pay',
    },
  ],
])('when %s, each rule set gives its answer', async (_, spec, act, look, answers) => {
  for (const rules of ['safe', 'oracle', 'bpel', 'camunda8', 'camunda7', 'flowable']) {
    const simulation = await simulate({ keys, ...spec }, rules);
    act(simulation);
    expect({ rules, answer: look(simulation) }).toEqual({ rules, answer: answers[rules] ?? answers.safe });
  }
});

test('the manual gives each answer with its source, or as an assumption', () => {
  const manual = readFileSync('docs/rule-sets.md', 'utf8');
  const [safe, ...engines] = RULE_SETS;
  for (const rules of engines) {
    const rows = Object.keys(QUESTIONS).map((key) => {
      const { question, answer, source = '**Assumed**' } = basisOf(rules, key);
      return `| ${question} | ${rules[key] === safe[key] ? 'As `safe`' : answer} | ${source} |`;
    });
    expect(manual.split('\n## ').find((part) => part.startsWith(rules.label))).toContain(rows.join('\n'));
  }
});
