import { describe, expect, test } from 'vitest';
import { openProject } from '../../open-project.ts';
import { openScenario, runScenario } from '../../scenario/run.ts';
import {
  boundary,
  catchEvent,
  end,
  eventGateway,
  flow,
  parallel,
  path,
  projectFiles,
  receive,
  send,
  start,
  task,
  userTask,
} from '../../testing/index.ts';
import { Explorer, exploreScenario } from './explore.ts';

const [initiate, match] = [{ initiate: 'K' }, { match: 'K' }];
const open = start('open', { message: 'Open', ...initiate });
const OPEN = '{ send: Open, id: open, payload: { k: a } }';
const later = (name, more = '') => `{ send: ${name}, payload: { k: a }, after: [open] ${more} }`;
const projectOf = (processes, more = {}) => openProject(projectFiles({ keys: { K: ['k'] }, processes, ...more }));

/** Also checks that each race is saved as a scenario which fails by its expectation alone. */
async function explore(processes, steps, { spec, ...options } = {}) {
  const project = await projectOf(processes, spec);
  const found = await exploreScenario(project, 'base.scenario.yaml', `steps: [${steps.join(', ')}]`, options);
  for (const { scenario } of found.failures) {
    const { failures } = await runScenario(project, 'race.scenario.yaml', scenario);
    expect(new Set(failures.map(({ kind }) => kind)), scenario).toEqual(new Set(['expect']));
  }
  expect(found.complete).toBe(true);
  return { ...found, kinds: found.failures.map(({ kind }) => kind), race: found.failures[0] };
}

const waiting = { P: path(open, receive('wait', 'Next', match), end('end')) };
const answering = path(start('asked', { message: 'Ask' }), end('answer', { message: 'Next' }));
const timed = { P: [...waiting.P, path(boundary('late', 'wait', { timer: 'PT1H' }), end('gaveUp'))] };

describe('the orders that are tried', () => {
  test('a send moves anywhere, but not before its after messages', async () => {
    const rules = 'camunda7';
    const { race } = await explore(waiting, [OPEN, '{ send: Next, payload: { k: a } }'], { rules });
    expect(race).toMatchObject({ kind: 'lost', text: 'Next (a) arrives before P#1 waits at wait, and is rejected.' });
    expect(race.passes).toEqual({
      safe: true,
      oracle: true,
      bpel: true,
      camunda8: false,
      camunda7: false,
      flowable: false,
    });
    expect((await explore(waiting, [OPEN, later('Next')], { rules })).kinds).toEqual([]);
  });

  test('a step that cannot be done yet is put off, and is kept for the mended model', async () => {
    const processes = { P: path(open, receive('wait', 'Next', match), userTask('work'), end('end')) };
    const steps = [OPEN, '{ send: Next, payload: { k: a } }', '{ complete: work }'];
    expect((await explore(processes, steps)).kinds).toEqual([]);
    const { race } = await explore(processes, steps, { rules: 'flowable' });
    const mended = await runScenario(await projectOf(processes), 'race.scenario.yaml', race.scenario, {
      rules: 'safe',
    });
    expect(mended).toMatchObject({ passed: true, instances: { 'P#1': { state: 'completed' } } });
  });

  test('a reply can come between two moves of its sender, and the saved race passes once the wait opens first', async () => {
    const steps = ['{ start: P, variables: { k: a } }'];
    const P = path(start('start'), send('ask', 'Ask', initiate), receive('wait', 'Next', match));
    const { race } = await explore({ P, Q: answering }, steps, { rules: 'camunda7' });
    expect(race.text).toBe('Next (a) from Q#1 arrives before P#1 waits at wait, and is rejected.');

    const byData = { data: { key: 'K', bindings: { k: 'k' } } };
    const mended = {
      P: [
        path(start('start'), parallel('fork'), receive('wait', 'Next', byData)),
        path('fork', task('book'), send('ask', 'Ask', initiate)),
      ],
      Q: answering,
    };
    expect((await runScenario(await projectOf(mended), 'race.scenario.yaml', race.scenario)).passed).toBe(true);
    expect((await explore(mended, steps, { rules: 'camunda7' })).kinds).toEqual([]);
  });

  test('a timer and a message that are due at one instant come in either order', async () => {
    const P = [
      path(start('start'), receive('wait', 'Next')),
      path(boundary('late', 'wait', { timer: 'PT1H' }), end('gaveUp')),
    ];
    const { race } = await explore({ P }, ['{ send: Next, delay: PT1H }', '{ start: P }', '{ advance: PT1H }']);
    expect(race).toMatchObject({ kind: 'left-held', title: 'Next can arrive after the wait has closed' });
  });

  test('a message can fall into a gap that opens and closes within one advance', async () => {
    const P = [
      path(open, receive('wait', 'Next', match)),
      path(boundary('late', 'wait', { timer: 'PT1H' }), task('remind', { duration: 'PT1M' }), 'wait'),
    ];
    const { race } = await explore({ P }, [OPEN, '{ advance: PT90M }', later('Next')], { rules: 'camunda7' });
    expect(race.scenario).toContain('at: 2025-01-01T01:00:00Z');
  });

  test('a repeated message is a duplicate by its id, and starts a second instance without one', async () => {
    expect((await explore(waiting, [OPEN, later('Next')], { repeat: true })).kinds).toEqual([]);
    const { race } = await explore(waiting, ['{ send: Open, payload: { k: a } }'], { repeat: true });
    expect(race).toMatchObject({ kind: 'started-twice', text: expect.stringMatching(/^When Open is repeated/) });
  });

  test('a lost message leaves an instance stuck, unless it has a timeout', async () => {
    const steps = ['{ start: P, variables: { k: a } }'];
    const P = path(start('start'), send('ask', 'Ask', initiate), receive('wait', 'Next', match));
    expect((await explore({ P, Q: answering }, steps, { lose: true })).kinds).toEqual(['stuck']);
    const guarded = [P, path(boundary('late', 'wait', { timer: 'P1D' }), end('gaveUp'))];
    expect((await explore({ P: guarded, Q: answering }, steps, { lose: true })).kinds).toEqual([]);
  });

  test('doubling shows the cross-talk of a wait without a key, and none where there is a key', async () => {
    const steps = [OPEN, later('Next')];
    expect(await explore(waiting, steps, { double: true })).toMatchObject({
      kinds: [],
      bounds: { steps: 4, groups: 2 },
    });
    const { kinds } = await explore({ P: path(open, receive('wait', 'Next')) }, steps, { double: true });
    expect(kinds).toContain('ambiguous');
  });

  test('doubling changes a value inside XML, and nothing else in it', async () => {
    const aliases = { k: { xpath: '/m/k' } };
    const spec = {
      properties: { k: 'int' },
      messages: { Open: { format: 'xml', aliases }, Next: { format: 'xml', aliases } },
    };
    const xml = `xml: '<?xml version="1.0"?><m><k>1</k></m>'`;
    const found = await explore(
      waiting,
      [`{ send: Open, id: open, ${xml} }`, `{ send: Next, after: [open], ${xml} }`],
      { spec, double: true },
    );
    expect(found).toMatchObject({ kinds: [], notes: [], bounds: { groups: 2 } });
  });
});

describe('what is a failure', () => {
  test('a message that reaches another instance is one, though every instance completes', async () => {
    const P = path(start('start'), receive('wait', 'Next'), end('end'));
    const steps = [
      '{ start: P }',
      '{ send: Next, payload: { n: 1 } }',
      '{ start: P }',
      '{ send: Next, payload: { n: 2 } }',
    ];
    const { failures } = await explore({ P }, steps, {
      rules: 'camunda8',
      spec: { messages: { Next: { ttl: 'PT1H' } } },
    });
    expect(failures).toMatchObject([{ kind: 'wrong-instance', consequences: [{ kind: 'wrong-instance' }] }]);
  });

  test('instances are known by the step that started them, also where a step names one by number', async () => {
    const P = path(open, userTask('work'), receive('wait', 'Next', match), receive('last', 'Last'), end('end'));
    const steps = ['a', 'b'].flatMap((k, at) => [
      `{ send: Open, payload: { k: ${k} } }`,
      `{ complete: work, instance: P#${at + 1} }`,
      `{ send: Next, payload: { k: ${k} } }`,
      `{ send: Last, to: P#${at + 1} }`,
    ]);
    const scenario = await openScenario('base.scenario.yaml', `steps: [${steps.slice(0, 6).join(', ')}]`);
    expect(new Explorer(await projectOf({ P }), scenario, { exhaustive: true }).finish()).toMatchObject({
      complete: true,
      failures: [],
    });
    expect((await explore({ P }, steps)).kinds).toEqual([]);
  });

  test('an instance that either of two messages may start is the same instance', async () => {
    const P = [
      path(start('a', { message: 'Open', join: 'K' }), parallel('both'), end('end')),
      path(start('b', { message: 'Next', join: 'K' }), 'both'),
    ];
    const steps = [OPEN, '{ send: Next, payload: { k: a } }'];
    expect((await explore({ P }, steps)).kinds).toEqual([]);
  });

  test('a message that comes while its instance is busy can start a second one', async () => {
    const P = path(open, userTask('work'), receive('more', 'Open', match));
    const { kinds } = await explore({ P }, [OPEN, '{ complete: work }', later('Open')], { rules: 'camunda7' });
    expect(kinds).toContain('started-twice');
  });

  test('an incident that only another order has is one', async () => {
    const P = [
      path(open, parallel('fork'), receive('a', 'Next', { ...match, initiate: 'L' })),
      path('fork', receive('b', 'Last', match), receive('c', 'Third', { match: 'L' })),
    ];
    const steps = [OPEN, '{ send: Next, payload: { k: a, l: x }, after: [open] }', later('Last')];
    const { race } = await explore({ P }, steps, { spec: { keys: { K: ['k'], L: ['l'] } } });
    expect(race).toMatchObject({ kind: 'incident', text: expect.stringContaining('key-not-initiated') });
  });

  test("what the scenario's own order shows is a note", async () => {
    const found = await explore(waiting, ['{ send: Next, payload: { k: a } }', OPEN], { rules: 'flowable' });
    expect(found).toMatchObject({ kinds: [], notes: [expect.stringContaining('Next is dropped')] });
  });

  test('another branch of an event-based gateway is a note', async () => {
    const P = [
      path(open, eventGateway('either'), catchEvent('yes', { message: 'Yes', ...match }), end('end')),
      path(catchEvent('no', { message: 'No', ...match }), receive('why', 'Why', match)),
      flow('either', 'no'),
    ];
    const found = await explore({ P }, [OPEN, later('Yes'), later('No')]);
    expect(found.kinds).toEqual([]);
    expect(found.notes).toContain('In another order, P takes the branch no at either.');
  });

  test('a message that comes after the timeout branch is no failure, but one that is lost before the gateway is', async () => {
    const P = [
      path(open, eventGateway('either'), catchEvent('yes', { message: 'Yes', ...match }), end('end')),
      path('either', catchEvent('late', { timer: 'PT1H' }), userTask('chase')),
    ];
    const found = await explore({ P }, [OPEN, later('Yes'), '{ advance: PT2H }']);
    expect(found).toMatchObject({ kinds: [], notes: ['In another order, P takes the branch late at either.'] });
    const early = [OPEN, '{ send: Yes, payload: { k: a } }', '{ advance: PT2H }'];
    expect((await explore({ P }, early, { rules: 'flowable' })).kinds).toEqual(['lost']);
  });

  test('an instance that starts after the clock has advanced is not stuck, and its message not left held', async () => {
    const P = path(open, task('work', { duration: 'PT5M' }), receive('wait', 'Next', match));
    expect((await explore({ P }, [OPEN, '{ advance: PT10M }', later('Next')])).kinds).toEqual([]);
    expect((await explore(timed, [OPEN, '{ advance: PT2H }'])).kinds).toEqual([]);
  });
});

describe('limits', () => {
  test('a search that is cut short or abandoned is not complete', async () => {
    const [project, scenario] = [
      await projectOf(waiting),
      await openScenario('a', `steps: [${OPEN}, { send: Next, payload: { k: a } }]`),
    ];
    expect(new Explorer(project, scenario, { maxStates: 1 }).finish()).toMatchObject({
      complete: false,
      cutShortBy: 'states',
    });
    const explorer = new Explorer(project, scenario);
    explorer.proceed();
    expect(explorer.result()).toMatchObject({ complete: false, cutShortBy: 'cancelled' });
  });

  test('instances with keys of their own are searched one by one', async () => {
    const steps = 'a b c d e f g h'
      .split(' ')
      .flatMap((k) => ['Open', 'Next'].map((name) => `{ send: ${name}, payload: { k: ${k} } }`));
    const one = await explore(waiting, steps.slice(0, 2));
    expect(await explore(waiting, steps)).toMatchObject({ states: 8 * one.states, bounds: { groups: 8 } });
  });

  test.each([
    ['  - complete: work', 'base:3: no instance has a waiting user task "work"'],
    ['  - { send: Next, after: [opne] }', 'base:3: "after" names opne, but no other step has that id'],
    [
      '  - { send: Next, id: x, after: [y] }\n  - { send: Next, id: y, after: [x] }',
      'base:3: its "after" messages can only come after it',
    ],
    ['  - { generate: 5, each: [{ send: Next }] }', 'base:3: the race finder cannot reorder a step of this kind'],
  ])('a scenario that cannot be explored says why: %s', async (step, message) => {
    await expect(exploreScenario(await projectOf(waiting), 'base', `steps:\n  - ${OPEN}\n${step}`)).rejects.toThrow(
      message,
    );
  });
});
