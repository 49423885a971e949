import { describe, expect, test } from 'vitest';
import { createSimulation, openProject } from '../../index.ts';
import {
  boundary,
  catchEvent,
  diagramXml,
  end,
  eventSubprocess,
  exclusive,
  node,
  path,
  projectFiles,
  receive,
  send,
  start,
  subprocess,
  task,
  userTask,
} from '../../testing/index.ts';
import { exportCamunda8 } from './export-camunda8.ts';
import { PUBLISHERS_PAGE } from './publishers-page.ts';

const exported = async (spec) =>
  exportCamunda8(
    await openProject(projectFiles({ keys: { Order: ['po'], Line: ['po', 'line'], Customer: ['customer'] }, ...spec })),
  );
const BEGIN = start('begin', { message: 'Order', initiate: 'Order' });

/** Runs only what Zeebe would read: the files without our extension, by Zeebe's rules. */
async function inZeebe(spec) {
  const { files, notes } = await exported(spec);
  expect(notes.filter(({ severity }) => severity === 'error')).toEqual([]);
  const bare = files['P.bpmn']!.replaceAll(/<cs:\w+[^>]*\/>/g, '').replaceAll(/<cs:(\w+)[^]*?<\/cs:\1>/g, '');
  const simulation = createSimulation(await openProject({ 'P.bpmn': bare }), { rules: 'camunda8' });
  const publish = (name, payload, correlationKey = '') => {
    simulation.send(name, { payload, headers: { correlationKey } });
    return simulation.report().messages.at(-1)!.to;
  };
  return { simulation, publish, page: files[PUBLISHERS_PAGE] };
}

describe("by Zeebe's elements alone", () => {
  test('a composite key tells apart values that would be the same when joined', async () => {
    const { publish, page } = await inZeebe({
      processes: {
        P: path(start('begin', { message: 'Order', initiate: 'Line' }), receive('wait', 'Invoice', { match: 'Line' })),
      },
    });
    publish('Order', { po: 'a|b', line: 'c' });
    publish('Order', { po: 'a', line: 'b|c' });
    expect(publish('Invoice', {}, 'a|b%7Cc')).toEqual(['P#2/wait']);
    expect(publish('Invoice', {}, 'a%7Cb|c')).toEqual(['P#1/wait']);
    expect(page).toContain(
      'these values in this order, joined by `|`. In each, first replace `%` by `%25` and then `|` by `%7C`.',
    );
  });

  test('a key keeps its value when the variable changes, and the fields that are read still come in', async () => {
    const { publish, simulation } = await inZeebe({
      processes: {
        P: path(
          BEGIN,
          task('change', { set: { po: '"other"', double: 'amount * 2' } }),
          receive('wait', 'Invoice', { match: 'Order' }),
        ),
      },
    });
    publish('Order', { po: '7', amount: 21 });
    expect(publish('Invoice', {}, '7')).toEqual(['P#1/wait']);
    expect(simulation.report().instances['P#1']!.variables).toMatchObject({ po: 'other', double: 42 });
  });

  test('each iteration has the key that its own sender initiated', async () => {
    const each = path(
      start('next'),
      send('ask', 'Ask', { payload: '{ po: item }', initiate: 'Order' }),
      receive('wait', 'Answer', { match: 'Order', set: { last: 'item' } }),
    );
    const { publish, simulation } = await inZeebe({
      processes: {
        P: path(start('begin'), subprocess('all', { forEach: { in: '["a", "b", "c"]', as: 'item' } }, each)),
      },
    });
    simulation.start('P');
    publish('Answer', {}, 'b');
    expect(simulation.report().instances['P#1']).toMatchObject({ variables: { last: 'b' }, waiting: ['wait', 'wait'] });
  });

  test('two keys of one message cannot be taken for each other', async () => {
    const begin = start('begin', { message: 'Order', initiate: ['Order', 'Customer'] });
    const { publish, page } = await inZeebe({
      processes: {
        P: path(begin, receive('first', 'News', { match: 'Order' }), receive('second', 'News', { match: 'Customer' })),
      },
    });
    publish('Order', { po: '5', customer: '5' });
    expect(publish('News', {}, '2|5')).toEqual([]);
    expect(publish('News', {}, '1|5')).toEqual(['P#1/first']);
    expect(publish('News', {}, '2|5')).toEqual(['P#1/second']);
    expect(page).toContain('Publish it 2 times');
  });
});

test('an event subprocess reads its key from the starting message, since no mapping has run yet', async () => {
  const { files } = await exported({
    processes: {
      P: [
        path(BEGIN, userTask('work')),
        eventSubprocess('sub', start('cancel', { message: 'Cancel', match: 'Order' })),
      ],
    },
  });
  expect(files['P.bpmn']).toContain('<zeebe:subscription correlationKey="=string(po)" />');
});

test('a model from Camunda 8 keeps its job types and inputs, and no mapping runs twice', async () => {
  const mapped = (source, more = '') =>
    `<extensionElements xmlns:z="http://camunda.org/schema/zeebe/1.0"><z:ioMapping><z:input source="${source}" target="n"/></z:ioMapping>${more}</extensionElements>`;
  const work = node('serviceTask', 'work', { xml: mapped('=n * 2', '<z:taskDefinition type="billing"/>') });
  const P = path(start('begin'), subprocess('sub', { xml: mapped('=n + 1') }, path(start('in'), work)));
  const { files } = await exportCamunda8(await openProject({ 'P.bpmn': diagramXml({ P }) }));
  expect(files['P.bpmn']!.match(/(?<=(source|type)=")[^"]*/g)).toEqual(['=n', '=n + 1', '=n * 2', 'billing']);
});

test('a sender gets the name, key and time to live that its worker publishes', async () => {
  const { files } = await exported({
    messages: { Invoice: { ttl: 'PT1H' } },
    processes: {
      P: path(BEGIN, receive('wait', 'Invoice', { match: 'Order' })),
      Q: path(start('go'), send('bill', 'Invoice', { payload: '{ po: number }' })),
    },
  });
  expect(files['Q.bpmn']!.replaceAll('&quot;', "'").match(/<zeebe:(?!ioMapping).*/g)).toEqual([
    '<zeebe:taskDefinition type="publish-message" />',
    '<zeebe:input source="={ po: number }" target="payload" />',
    `<zeebe:input source="='Invoice'" target="messageName" />`,
    '<zeebe:input source="=string(payload.po)" target="correlationKey" />',
    `<zeebe:input source="='PT1H'" target="timeToLive" />`,
  ]);
});

test.each([
  ['a wait without a key', path(BEGIN, receive('it', 'Reply')), /waits without a key/],
  [
    'a wait with two keys',
    path(BEGIN, receive('it', 'Reply', { match: ['Order', 'Customer'] })),
    /uses Order and not Customer/,
  ],
  [
    'a signal with a key',
    path(BEGIN, catchEvent('it', { signal: 'Recall', match: 'Order' })),
    /a signal reaches every instance/,
  ],
  [
    'a dormant boundary event',
    [
      path(
        BEGIN,
        subprocess(
          'sub',
          {},
          path(start('in'), send('ask', 'Ask', { initiate: { key: 'Customer', scope: 'process' } })),
        ),
      ),
      boundary('it', 'sub', { message: 'Stop', match: 'Customer' }),
    ],
    /listens before Customer has a value/,
  ],
  ['a correlation ID', path(BEGIN, send('it', 'Ask', { correlationId: 'id' })), /by its correlation ID/],
  ["the instance's own name", path(BEGIN, task('it', { set: { me: 'instance.id' } })), /Zeebe has no instance/],
  [
    'a choice without conditions',
    [path(BEGIN, exclusive('it'), end('a')), path('it', end('b'))],
    /nobody is asked to choose/,
  ],
  ['a complex gateway', path(BEGIN, node('complexGateway', 'it')), /complex gateway/],
  ['a standard loop', path(BEGIN, userTask('it', { loop: { maximum: 2 } })), /standard loop/],
])('%s is an error in the notes and on the page', async (_, P, cause) => {
  const { notes, files } = await exported({ processes: { P } });
  expect(notes).toContainEqual(
    expect.objectContaining({
      severity: 'error',
      code: 'not-expressible',
      file: 'P.bpmn',
      element: 'it',
      text: expect.stringMatching(cause),
    }),
  );
  expect(files[PUBLISHERS_PAGE]).toMatch(cause);
});
