import { expect, test } from 'vitest';
import { openProject } from '../../open-project.ts';
import { end, path, projectFiles, receive, start, userTask } from '../../testing/index.ts';
import { parseScenario } from '../parse.ts';
import { printScenario } from '../print.ts';
import { runScenario } from '../run.ts';
import { ORDERS } from './steps.ts';
import { templateOf } from './template.ts';
import { play, SHOP } from './testing.ts';
import { timetable } from './timetable.ts';

const pairs = (count, options = '', invoice = '') => `
- generate: ${count}
  ${options}
  each:
  - { send: Order, payload: { po: "PO-{{n}}" } }
  - { send: Invoice, payload: { po: "PO-{{n}}" }, ${invoice} }
`;
const stepOf = (text) => parseScenario('a.scenario.yaml', `steps:${text}`).steps[0];
const turns = (...given) => [...timetable(stepOf(pairs(...given)), 0)];

test.each(ORDERS)('in the order %s every invoice finds its own order', async (order) => {
  const { counts, instances } = await play(pairs(50, `order: ${order}`));
  expect(counts).toEqual({ instances: { completed: 50 }, messages: { started: 50, delivered: 50 } });
  expect(new Set(Object.values(instances).map(({ variables }) => variables.po)).size).toBe(50);
});

test('each order arranges the turns as its name says', () => {
  const spelt = (order) => turns(3, `order: ${order}`).map(({ step, round }) => 'OI'[step] + round);
  expect(spelt('by-round').join()).toBe('O0,I0,O1,I1,O2,I2');
  expect(spelt('by-step').join()).toBe('O0,O1,O2,I0,I1,I2');
  const [shuffled, mixed] = ['shuffled', 'mixed'].map((order) => turns(100, `order: ${order}`));
  expect(shuffled.findIndex(({ step }) => step === 1)).toBe(100);
  expect(shuffled.slice(0, 100).map(({ round }) => round)).not.toEqual(shuffled.slice(100).map(({ round }) => round));
  expect(mixed.findIndex(({ step }) => step === 1)).toBeLessThan(20);
});

test('a seed gives the same traffic again, and another seed other traffic', () => {
  const traffic = (seed) => turns(40, `order: mixed\n  seed: ${seed}`, 'delay: PT1M to PT1H, chance: 0.5');
  expect(traffic(7)).toEqual(traffic(7));
  expect(traffic(7)).not.toEqual(traffic(8));
});

test('rounds are spread evenly, and delayed steps come in order of time', () => {
  const all = turns(1000, 'over: PT1000S', 'delay: PT10S to PT20S, chance: 0.9');
  expect(all.map(({ time }) => time)).toEqual(all.map(({ time }) => time).toSorted((a, b) => a - b));
  expect(all.filter(({ step }) => step === 0).every(({ round, time }) => Math.abs(time - round * 1000) <= 1)).toBe(
    true,
  );
  const lags = all.filter(({ step }) => step === 1).map(({ round, time }) => (time - round * 1000) / 1000);
  expect([Math.round(Math.min(...lags)), Math.round(Math.max(...lags))]).toEqual([10, 20]);
  expect(Math.abs(lags.length - 900)).toBeLessThan(40);
});

test('time passes, so that a message that came too early expires', async () => {
  const { counts, failures } = await play(`
- generate: 4
  over: PT4H
  each:
  - { send: Invoice, payload: { po: "{{n}}" }, ttl: PT5M, id: "{{n}}" }
  - { send: Order, payload: { po: "{{n}}" }, delay: PT10M }
- generate: 2
  from: 4
  each: [{ send: Invoice, payload: { po: "{{n}}" } }]
- expect: { messages: { 3: { state: expired } } }`);
  expect(failures).toEqual([]);
  expect(counts.messages).toEqual({ started: 4, delivered: 1, expired: { 'no-match': 4 }, held: { 'no-match': 1 } });
});

test('a round completes the task of the instance that it started', async () => {
  const Shop = path(
    start('placed', { message: 'Order', initiate: 'PO' }),
    userTask('approve'),
    receive('wait', 'Invoice', { match: 'PO' }),
    end('done'),
  );
  const steps = (order) => `
- generate: 30
  order: shuffled
  each:
  - { send: Order, payload: { po: "{{n}}" }, ${order} }
  - { complete: approve, variables: { approved: "{{n}}" } }`;
  const { instances } = await play(steps(''), {}, { ...SHOP, processes: { Shop } });
  expect(Object.values(instances).filter(({ variables }) => variables.approved === variables.po)).toHaveLength(30);
  const { failures } = await play(steps('chance: 0'), {}, { ...SHOP, processes: { Shop } });
  expect(failures[0].text).toMatch(/^round \d+ has started no Shop that could do approve$/);
});

test('placeholders keep their type when they stand alone, and agree within a round', () => {
  const fill = templateOf(
    {
      n: '{{n}}',
      code: 'A-{{ n in 4 digits }}',
      same: ['{{1 to 1000000}}', '{{1 to 1000000}}', '{{1 to 1000000 #other}}'],
      price: '{{0.50 to 0.59}}',
      pick: '{{one of 007}}',
      ['__proto__']: '{{uuid}}',
      at: '{{time}}',
    },
    1,
  );
  const { same, price, ...rest } = fill(12, 0);
  expect(rest).toMatchObject({ n: 12, code: 'A-0012', pick: '007', at: '1970-01-01T00:00:00Z' });
  expect(Object.entries(rest)).toContainEqual([
    '__proto__',
    expect.stringMatching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/),
  ]);
  expect([same[0] === same[1], same[0] === same[2]]).toEqual([true, false]);
  expect(String(price)).toMatch(/^0\.5\d?$/);
});

test.each([
  ['- generate: 5', ':2: a generate step needs "each"'],
  [pairs('1,000'), ':3: generate must be a whole number from 1'],
  [pairs(2_500_001), ':3: this would make 5,000,002 steps, and the limit is 5,000,000'],
  [pairs(1, 'order: random'), ':4: order is one of by-round'],
  [pairs(1, '', 'id: "{{m}}"'), ':7: {{m}} is no placeholder'],
  [pairs(1, '', 'chance: 50'), ':7: chance must be a number from 0 to 1'],
  [pairs(1, '', 'delay: PT2H to PT1H'), ':7: "PT2H to PT1H" is no range'],
])('a faulty generate is refused with its line: %#', async (steps, fault) => {
  await expect(play(steps)).rejects.toThrow(fault);
});

test('an unknown name fails the step before anything is sent', async () => {
  const { failures, messages } = await play(pairs(3).replace('Invoice', 'Bill'));
  expect(failures).toMatchObject([{ kind: 'step', line: 3, text: expect.stringContaining('no message "Bill"') }]);
  expect(messages).toEqual([]);
});

test('counts are compared by state and reason, and a misspelt one fails', async () => {
  const { failures } = await play(`${pairs(5).replace('Invoice, payload: { po: "', '$&x')}
- expect: { counts: { instances: { active: 5, completed: 0 }, messages: { started: 5, held: { no-match: 5, owner-ended: 0 } } } }
- expect: { counts: { instances: 5, messages: { held: 5, delivered: 0 } } }
- expect: { counts: { messages: { held: 4, lost: 0 } } }`);
  expect(failures.map(({ text }) => text)).toEqual([
    'counts.messages.held: expected 4, got 5',
    expect.stringContaining('counts.messages.lost: expected 0, got no such count; there are started,'),
  ]);
});

test('volume steps are printed as they were read', () => {
  const text = `steps:${pairs(9, 'over: PT1H\n  seed: 0', 'delay: PT1M, chance: 0.5')}
- { replay: a.csv, columns: { name: Type, payload.po: "007" }, names: { X: Order, Y: null }, dates: day-first }`;
  const stepsOf = (written) => parseScenario('a.scenario.yaml', written).steps.map((step) => ({ ...step, line: 0 }));
  expect(stepsOf(printScenario({ name: 'A', steps: stepsOf(text) }))).toEqual(stepsOf(text));
});

test('a long run tells its progress, and stops when it is cancelled', async () => {
  const project = await openProject(projectFiles(SHOP));
  const shares = [];
  const onProgress = (share) => shares.push(share) === 2 && Promise.reject(new Error('Enough'));
  const report = runScenario(project, 'a.scenario.yaml', `steps:${pairs(1_000_000)}`, { onProgress });
  await expect(report).rejects.toThrow('Enough');
  expect(shares).toHaveLength(2);
  expect(0 < shares[0] && shares[0] < shares[1] && shares[1] < 0.1).toBe(true);
});
