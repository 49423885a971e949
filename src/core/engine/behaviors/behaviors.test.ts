import { expect, test } from 'vitest';
import * as bpmn from '../../testing/index.ts';
import { findingsOf, simulate, standingOf } from '../testing/simulate.ts';

const { boundary, call, catchEvent, end, eventGateway, eventSubprocess, exclusive, flow, inclusive, node } = bpmn;
const { parallel, path, receive, script, send, start, subprocess, task, throwEvent, userTask } = bpmn;

/** A task that adds its id to the variable `trace`. */
const mark = (id, spec) => task(id, { set: { trace: `trace + "${id}"` }, ...spec });

async function started(content, others) {
  const simulation = await simulate({ processes: { P: [start('s'), content], ...others } });
  simulation.start('P', { variables: { trace: '', n: 2 } });
  return simulation;
}
const traceOf = (simulation) => simulation.report().instances['P#1'].variables.trace;
const inside = (id, spec, ...steps) => subprocess(id, spec, path(start(`${id}_s`), ...steps));
const undoable = (id) => [
  boundary(`${id}_undo`, id, { compensate: true }),
  mark(id.toUpperCase(), { attributes: { isForCompensation: true } }),
  bpmn.association(`${id}_undo`, id.toUpperCase()),
];

test.each([
  [
    'an exclusive gateway takes the first true flow',
    [
      path('s', exclusive('g'), { when: 'n > 5' }, mark('a')),
      path('g', { when: 'n > 1' }, mark('b')),
      path('g', { when: 'true' }, mark('c')),
    ],
    'b',
  ],
  [
    'the default flow is taken when no other is',
    [path('s', exclusive('g', { default: 'g-b' }), { when: 'n > 5' }, mark('a')), path('g', mark('b'))],
    'b',
  ],
  [
    'a parallel join waits for every flow',
    [path('s', parallel('g'), mark('a'), mark('b'), parallel('j'), mark('d')), path('g', mark('c'), 'j')],
    'acbd',
  ],
  [
    'an inclusive join waits only for what can still come',
    [
      path('s', inclusive('g'), { when: 'true' }, mark('a', { duration: 'PT1M' }), inclusive('j'), mark('d')),
      path('g', { when: 'n = 2' }, mark('b'), 'j'),
      path('g', { when: 'false' }, mark('c'), 'j'),
    ],
    'bad',
  ],
  [
    'a complex gateway fires once for its round',
    [
      path(
        's',
        parallel('g'),
        mark('a'),
        node('complexGateway', 'j', { xml: '<activationCondition>activationCount >= 1</activationCondition>' }),
        mark('c'),
      ),
      path('g', mark('b', { duration: 'PT1M' }), 'j'),
    ],
    'acb',
  ],
  [
    'an event-based gateway takes the first event',
    [
      path('s', eventGateway('g'), catchEvent('late', { timer: 'PT2M' }), mark('a')),
      path('g', catchEvent('soon', { timer: 'PT1M' }), mark('b')),
    ],
    'b',
  ],
  ['a loop repeats while its condition holds', path('s', mark('a', { loop: { condition: 'loopCounter < 3' } })), 'aaa'],
  [
    'sequential iterations stop at the completion condition',
    path('s', mark('a', { cardinality: 9, sequential: true, completionCondition: 'trace = "aa"' })),
    'aa',
  ],
  ['an empty list makes no iteration', path('s', mark('a', { forEach: { in: '[]', as: 'x' } }), mark('b')), 'b'],
  [
    'a timer cycle repeats beside its activity',
    [
      path('s', mark('a', { duration: 'PT30M' })),
      path(boundary('t', 'a', { timer: 'R2/PT1M', interrupting: false }), mark('b')),
    ],
    'bba',
  ],
  [
    'a timer interrupts its activity',
    [
      path('s', mark('a', { duration: 'PT30M' })),
      path(boundary('t', 'a', { timer: '2025-01-01T00:10:00Z' }), mark('b')),
    ],
    'b',
  ],
  [
    'an error goes to the boundary event with its code',
    [
      path('s', inside('w', {}, end('e', { error: 'E' }))),
      path(boundary('any', 'w', { error: true }), mark('a')),
      path(boundary('own', 'w', { error: 'E' }), mark('b')),
    ],
    'b',
  ],
  [
    'an escalation need not interrupt',
    [
      path('s', inside('w', {}, throwEvent('e', { escalation: 'E' }), mark('a', { duration: 'PT1M' }))),
      path(boundary('on', 'w', { escalation: 'E', interrupting: false }), mark('b')),
    ],
    'ba',
  ],
  [
    'a conditional event fires when its condition becomes true',
    [
      path('s', parallel('g'), catchEvent('c', { condition: 'trace = "a"' }), mark('b')),
      path('g', mark('a', { duration: 'PT1M' })),
    ],
    'ab',
  ],
  [
    'an event subprocess interrupts its scope',
    [path('s', mark('a', { duration: 'PT30M' })), eventSubprocess('h', path(start('t', { timer: 'PT1M' }), mark('b')))],
    'b',
  ],
  [
    'a link jumps',
    [path('s', throwEvent('from', { link: 'L' })), path(catchEvent('to', { link: 'L' }), mark('a'))],
    'a',
  ],
  [
    'a terminate event ends only its own subprocess',
    [
      path(
        's',
        subprocess(
          'w',
          {},
          path(start('i'), parallel('g'), end('x', { terminate: true })),
          path('g', mark('a', { duration: 'PT1M' })),
        ),
        mark('b'),
      ),
    ],
    'b',
  ],
  [
    'compensation undoes the newest first',
    [path('s', mark('a'), mark('b'), throwEvent('c', { compensate: true }), mark('d')), undoable('a'), undoable('b')],
    'abBAd',
  ],
  [
    'a cancelled transaction is compensated',
    [
      path(
        's',
        node('transaction', 'w', {}, path(start('i'), mark('a'), end('x', { cancel: true })), undoable('a')),
        mark('b'),
      ),
      path(boundary('on', 'w', { cancel: true }), mark('c')),
    ],
    'aAc',
  ],
  [
    'an ad-hoc subprocess runs each activity',
    path('s', node('adHocSubProcess', 'w', {}, mark('a'), mark('b')), mark('c')),
    'abc',
  ],
  ['a FEEL script sets variables', path('s', script('f', '{ trace: string(n * 2) }')), '4'],
  [
    'a local variable stays in its subprocess',
    path('s', inside('w', {}, task('l', { setLocal: { trace: '"x"' } }), mark('a')), mark('b')),
    'b',
  ],
])('%s', async (_, content, trace) => {
  const simulation = await started(content);
  simulation.advance('PT1H');
  expect([traceOf(simulation), standingOf(simulation)]).toEqual([trace, ['P#1 completed']]);
});

test('a called process in another file is an instance of its own, and gives its variables back', async () => {
  const simulation = await started(path('s', call('c', 'Q'), mark('b')), {
    Q: path(start('q'), userTask('u'), mark('a')),
  });
  expect(standingOf(simulation)).toEqual(['P#1 active c', 'Q#1 active u']);
  simulation.complete('u');
  expect(traceOf(simulation)).toBe('ab');
});

test('a gateway without conditions waits for a choice', async () => {
  const simulation = await started([path('s', exclusive('g'), mark('a')), path('g', mark('b'))]);
  expect(() => simulation.choose(['g-a', 'g-b'])).toThrow('exactly one');
  simulation.choose(['g-b']);
  expect(traceOf(simulation)).toBe('b');
});

test('a script in another language is not run, and the report says so', async () => {
  expect(findingsOf(await started(path('s', script('js', 'throw 1', 'javascript'))))).toEqual(['not-simulated']);
});

test('a failing expression is an incident with what it saw, and can be retried', async () => {
  const simulation = await started(path('s', task('t', { set: { trace: 'trace + n' } })));
  const [{ text }] = simulation.report().instances['P#1'].incidents;
  expect(text).toMatch(/trace \+ n.*n = 2, trace = "".*P\.bpmn:\d+/);
  simulation.retry('t', { variables: { n: 'two' } });
  expect([traceOf(simulation), standingOf(simulation)]).toEqual(['two', ['P#1 completed']]);
});

test('an endless loop is stopped and named, and the run goes on', async () => {
  const simulation = await started([path('s', task('ping'), task('pong')), flow('pong', 'ping')], { Q: start('q') });
  simulation.start('Q');
  const { 'P#1': looping, 'Q#1': other } = simulation.report().instances;
  expect(looping.incidents).toMatchObject([{ code: 'endless-loop', text: expect.stringContaining('P/ping, P/pong') }]);
  expect(other.state).toBe('completed');
});

test('a storm of messages is stopped', async () => {
  const storm = path(start('hit', { message: 'M' }), send('one', 'M'), send('two', 'M'), receive('never', 'Other'));
  const { instances } = (await started(path('s', send('first', 'M')), { Q: storm })).report();
  const codes = Object.values(instances).flatMap(({ incidents }) => incidents.map(({ code }) => code));
  expect(new Set(codes)).toEqual(new Set(['endless-loop']));
});

test('a command that cannot be done says why and changes nothing', async () => {
  const simulation = await started(path('s', userTask('u')));
  const before = simulation.report();
  expect(() => simulation.complete('v', { instance: 'P#1', variables: { n: 3 } })).toThrow('it is at u');
  expect(() => simulation.send('Nope')).toThrow('there is no message "Nope"');
  expect(() => simulation.start('Nope')).toThrow('the project has P');
  expect(() => simulation.advance('soon')).toThrow('soon');
  expect(simulation.report()).toEqual(before);
});
