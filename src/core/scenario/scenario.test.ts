import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../input-error.ts';
import { openProject } from '../open-project.ts';
import { boundary, end, path, projectFiles, receive, send, start, userTask } from '../testing/index.ts';
import { parseScenario } from './parse.ts';
import { printScenario } from './print.ts';
import { runScenario } from './run.ts';

const project = await openProject(
  projectFiles({
    keys: { K: ['k'] },
    processes: {
      P: [
        path(
          start('start'),
          send('ask', 'Ask', { initiate: 'K' }),
          receive('wait', 'Answer', { match: 'K' }),
          userTask('work'),
        ),
        path(boundary('late', 'wait', { timer: 'PT1H' }), end('gaveUp')),
      ],
      Q: path(start('asked', { message: 'Ask' }), end('answer', { message: 'Answer' })),
    },
  }),
);
const run = (text, options?) => runScenario(project, 'a.scenario.yaml', text, options);
const START = 'steps:\n  - start: P\n    variables: { k: 007 }\n';
const statesOf = ({ messages }) => messages.map(({ state }) => state);

const FULL = `name: All of it
rules: camunda7
clock: 2026-02-03T04:05:06Z
${START}  - send: Answer
    id: 1
    payload: { k: "007", big: 9007199254740993, price: 1.10, __proto__: [null, true, "a: b"] }
    after: [x]
  - advance: PT5M
  - complete: work
    instance: P#1
    optional: true
  - expect:
      messages: { Ask: { to: [Q#1] } }
      instances: { P#2: null }
schedule:
  - step: 1
  - move: P#1/ask
  - route: Ask
    from: P#1
  - fire: P#1/late
  - step: 2
    at: 2026-02-03T04:05:06Z
`;

describe('reading', () => {
  test('a printed scenario reads as the same, digit for digit', () => {
    const withoutLines = (scenario) => ({ ...scenario, steps: scenario.steps.map((step) => ({ ...step, line: 0 })) });
    const scenario = parseScenario('a', FULL);
    const printed = printScenario(scenario);
    expect(printed).toContain('k: 007');
    expect(withoutLines(parseScenario('a', printed))).toEqual(withoutLines(scenario));
  });

  test.each([
    ['steps:\n  - sned: A', 'a:2: "sned" is no step'],
    ['steps:\n  - send: A\n    paylod: {}', 'a:3: the step "send" has no "paylod"'],
    ['steps:\n  - send: A\n    advance: PT1M', 'a:2: "send" and "advance" each need a dash of their own'],
    ['steps:\n  - send: A\n    optional: maybe', 'a:3: optional must be true or false'],
    ['steps:\n  - send: A\n    payload: { n: 1e9999999999999999 }', 'a:3: 1e9999999999999999 is not a finite number'],
    ['rules: zeebe\nsteps: []', 'a:1: there is no rule set "zeebe"'],
    [`${START}schedule:\n  - step: 2`, 'a:5: there is no step 2; the last is 1'],
    [`${START}schedule:\n  - step: 1\n  - step: 1`, 'a:6: step 1 cannot follow step 1'],
    [`${START}schedule:\n  - move: ask`, 'a:5: a move names an instance and an element'],
  ])('%j is refused at its line', (text, message) => {
    expect(() => parseScenario('a', text)).toThrow(message);
  });

  test('damaged text gives a report, or an error with its file and line, and nothing else', async () => {
    const insertions = fc.constantFrom(
      '',
      ' ',
      '\t',
      '\n',
      ':',
      '- ',
      '[',
      '{',
      '"',
      '&a ',
      '*a',
      '!!set ',
      '!!binary ',
      '? ',
      '\0',
      '---\n',
      '~',
      '-1',
      '1e999',
    );
    const damages = fc.array(fc.tuple(fc.nat(FULL.length), fc.nat(12), insertions), { minLength: 1, maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(damages, async (edits) => {
        const text = edits.reduce(
          (damaged, [at, cut, added]) => damaged.slice(0, at) + added + damaged.slice(at + cut),
          FULL,
        );
        const outcome = await run(text).catch((error) => error);
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
        for (const { line } of outcome.failures ?? [outcome]) expect(line).toBeGreaterThan(0);
      }),
      { numRuns: 400, seed: 11 },
    );
  });
});

describe('expectations', () => {
  test('a failed expect gives expected against actual, and the run goes on; a failed step ends it', async () => {
    const { failures, messages } = await run(
      `${START}  - expect: { instances: { P#1: { state: completed } } }\n  - complete: nothing\n  - start: P`,
    );
    expect(failures).toMatchObject([
      { kind: 'expect', line: 4, path: 'instances.P#1.state', expected: '"completed"', actual: '"active"' },
      { kind: 'step', line: 5 },
    ]);
    expect(messages).toHaveLength(2);
  });

  test.each([
    ['{ messages: { Answer: { to: [P#1/wait] } } }', true],
    ['{ messages: { Answer: { to: [P#1] } } }', true],
    ['{ messages: { Answer: { to: [P#2] } } }', false],
    ['{ messages: { Answer: { to: [P#1/late] } } }', false],
    ['{ messages: { Answer: [{}, {}] } }', false],
    ['{ instances: { P#2: null } }', true],
    ['{ instances: { P#1: null } }', false],
  ])('%s passes: %s', async (expected, passed) => {
    expect((await run(`${START}  - expect: ${expected}`)).passed).toBe(passed);
  });
});

describe('a schedule', () => {
  const scheduled = (entries, steps = '') =>
    run(`${START}${steps}schedule: [{ step: 1 }, ${entries}]`, { rules: 'camunda7' });

  test('routes a reply between two moves of the sender', async () => {
    const report = await scheduled('{ move: P#1/ask }, { route: Ask }, { move: Q#1/answer }, { route: Answer }');
    expect(statesOf(report)).toEqual(['started', 'rejected']);
  });

  test('keeps a message between instances on its way while time passes', async () => {
    const report = await scheduled('{ step: 2 }, { fire: P#1/late }', '  - advance: PT2H\n');
    expect(statesOf(report)).toEqual(['started', 'rejected']);
  });

  test('loses and repeats messages', async () => {
    expect(statesOf(await scheduled('{ move: P#1/wait }, { lose: Ask }'))).toEqual(['pending']);
    const report = await scheduled('{ move: P#1/wait }, { repeat: Ask }');
    expect(statesOf(report)).toEqual(['started', 'started', 'delivered', 'rejected']);
  });

  test('passes over what does not apply, and lets messages arrive for a step that needs them', async () => {
    const report = await scheduled(
      '{ route: Gone }, { move: R#1/x }, { fire: P#9/late }, { step: 2 }',
      '  - complete: work\n',
    );
    expect(report).toMatchObject({ passed: true, instances: { 'P#1': { state: 'completed' } } });
  });
});

test('an expect can name the verdict and the failures so far', async () => {
  const { failures } = await run(`${START}  - expect: { scenario: a.scenario.yaml, passed: true, failures: [] }
  - expect: { passed: false }
  - expect: { passed: false, failures: [{ kind: expect, line: 5 }] }
`);
  expect(failures.map(({ line, text }) => [line, text])).toEqual([[5, 'passed: expected false, got true']]);
});
