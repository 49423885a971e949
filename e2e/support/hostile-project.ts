import * as bpmn from '../../src/core/testing/index.ts';
import { escapeXml } from '../../src/core/testing/xml.ts';

const { end, exclusive, path, receive, send, start, userTask } = bpmn;

const MARKUP = `<img src="//example.invalid/a" data-harm onerror='harm()'></text></title>]]>&amp;<script>harm()</script>`;
const MARKDOWN = '![b](https://example.invalid/b) [c](javascript:harm()) | `d` $& ${e}';

/** A formula to a spreadsheet, markup, Markdown, a turn to right-to-left, and a word that no line holds. */
export const hostile = (role) => `=${role}(1) ${MARKUP} ${MARKDOWN} \u202Edesrever \u0085${'W'.repeat(300)}`;

/** XML cannot hold these, but JSON, YAML and CSV can. */
export const VALUE = `${hostile('value')}\u001B[31m\u0007\u0000\r\nend`;

/** An object of these keys and values. In a literal, `__proto__` would set the prototype. */
const own = (...pairs) => Object.fromEntries(pairs);
const quoted = (text) => `"${text.replaceAll(/["\\]/g, '\\$&')}"`;
const named = (role, more) => ({
  name: hostile(role),
  xml: `<documentation>${escapeXml(hostile('documentation'))}</documentation>`,
  ...more,
});

export const payloadOf = (value) =>
  own(['__proto__', value], ['constructor', { toString: 1 }], [hostile('field'), VALUE]);

const KEYS = ['__proto__', hostile('key')];
const definition = {
  aliases: own(['__proto__', 'payload.__proto__'], [hostile('property'), `payload.__proto__ + ${quoted(MARKUP)}`]),
  samples: [JSON.stringify(payloadOf(VALUE))],
};

const message = (name, id, value) => ({ send: name, id, payload: payloadOf(value), headers: payloadOf(VALUE) });
const STEPS = [
  message('constructor', hostile('id'), 'early'),
  message(hostile('message'), '__proto__', VALUE),
  { complete: 'toString', instance: '__proto__#1', variables: payloadOf(VALUE) },
  // It expires if it overtakes the task, which is a race.
  { ...message('constructor', 'constructor', VALUE), ttl: 'PT0S' },
  message(hostile('message'), 'second', `${VALUE}2`),
  message('constructor', 'near', `${VALUE}3`),
];
const EXPECTED = {
  instances: { '__proto__#1': { state: 'completed' }, 'constructor#1': { waiting: ['__proto__'] } },
  messages: own(['__proto__', { state: 'started' }], ['constructor', { to: ['__proto__#1/constructor'] }]),
};

const csv = (...rows) => rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(',')).join('\n');
export const LOG = csv(
  ['name', '__proto__', 'constructor.prototype.harm', hostile('column')],
  [hostile('message'), hostile('cell'), hostile('cell'), hostile('cell')],
  ['constructor', hostile('other'), '@SUM(1)', '-1+1'],
);

const built = bpmn.projectFiles({
  keys: own(['__proto__', ['__proto__']], [hostile('key'), [hostile('property')]]),
  messages: own([hostile('message'), definition], ['constructor', definition], ['__proto__', definition]),
  conversations: [hostile('conversation')],
  processes: own(
    [
      '__proto__',
      [
        path(
          start('valueOf', named('start', { message: hostile('message'), initiate: KEYS })),
          userTask(
            'toString',
            named('task', { set: own([hostile('variable'), quoted(MARKUP)], ['constructor', '1']) }),
          ),
          receive('constructor', 'constructor', named('wait', { match: KEYS })),
          exclusive('prototype', named('gateway', { default: 'prototype-other' })),
          { when: `__proto__ != ${quoted(MARKDOWN)}` },
          send('hasOwnProperty', '__proto__', named('send', { payload: '{ __proto__: __proto__ }' })),
          end('done', named('end')),
        ),
        path('prototype', end('other', { name: '__proto__' })),
      ],
    ],
    [
      'constructor',
      path(
        start('begin', named('start', { message: '__proto__', initiate: '__proto__' })),
        userTask('__proto__', named('task')),
        receive('faulty', hostile('unlisted'), named('wait', { match: hostile('unknown') })),
      ),
    ],
  ),
});

/** Every name, label and value is hostile text, or one that each JavaScript object inherits. */
export const FILES = {
  ...built,
  'project.json': JSON.stringify({ ...JSON.parse(built['project.json']), name: hostile('project') }),
  '__proto__.bpmn': built['__proto__.bpmn'].replace(
    'name="__proto__" isE',
    () => `name="${escapeXml(hostile('process'))}" isE`,
  ),
  'scenarios/__proto__.scenario.yaml': JSON.stringify(
    { name: '__proto__', steps: [...STEPS, { expect: EXPECTED }] },
    null,
    1,
  ),
  'scenarios/<b>&.scenario.yaml': JSON.stringify(
    {
      name: hostile('scenario'),
      steps: [...STEPS, { expect: { instances: { '__proto__#1': { variables: payloadOf(hostile('expected')) } } } }],
    },
    null,
    1,
  ),
};
