import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readProject } from '../src/cli/read-project.ts';
import { exportCamunda8 } from '../src/core/dialects/camunda8-export/export-camunda8.ts';
import { importProject } from '../src/core/import-project.ts';
import { openProject, runScenario } from '../src/core/index.ts';
import { isScenarioFile } from '../src/core/project/project.ts';
import {
  boundary,
  call,
  catchEvent,
  end,
  eventGateway,
  eventSubprocess,
  exclusive,
  inclusive,
  node,
  path,
  projectFiles,
  script,
  serviceTask,
  start,
  task,
  throwEvent,
  userTask,
} from '../src/core/testing/index.ts';
import { camundaErrorsIn } from './support/camunda-lint.ts';

const EXAMPLES = readdirSync('public/examples', { withFileTypes: true }).filter((entry) => entry.isDirectory());
const errorsOf = ({ notes }) => notes.filter(({ severity }) => severity === 'error');

describe.each(EXAMPLES.map(({ name }) => name))('the example %s', (name) => {
  test("has no error under Camunda's linter that the export did not list", async () => {
    const exported = await exportCamunda8(await readProject(`public/examples/${name}`));
    const listed = new Set(errorsOf(exported).map(({ element }) => element));
    expect((await camundaErrorsIn(exported.files)).filter(({ id }) => !listed.has(id))).toEqual([]);
  });

  test('routes the same messages the same way when the export is imported, and exports the same again', async () => {
    const project = await readProject(`public/examples/${name}`);
    const { files } = await exportCamunda8(project);
    const again = await importProject(files);
    for (const [file, text] of Object.entries(project.files).filter(([one]) => isScenarioFile(one))) {
      const [before, after] = await Promise.all([project, again].map(async (one) => runScenario(one, file, text)));
      expect(after!.messages).toEqual(before!.messages);
    }
    expect(await camundaErrorsIn((await exportCamunda8(again)).files)).toEqual(await camundaErrorsIn(files));
  });
});

test('Zeebe can express the example that opens first', async () => {
  expect(errorsOf(await exportCamunda8(await readProject('public/examples/order-fulfilment')))).toEqual([]);
});

test("every kind of element that Zeebe runs passes Camunda's linter, which refuses the design itself", async () => {
  const P = [
    path(
      start('begin', { message: 'Order', initiate: 'Line' }),
      exclusive('choice'),
      { when: '${amount > 5}' },
      serviceTask('check', { cardinality: 'count(lines)' }),
      eventGateway('race'),
    ),
    path(
      'choice',
      script('sum', '{ total: 1 }'),
      node('businessRuleTask', 'rule'),
      call('call', 'Q'),
      inclusive('some'),
      { when: 'total > 0' },
      end('a', { error: 'late' }),
    ),
    path('some', throwEvent('shout', { signal: 'News', payload: '{ po: po }' }), end('b', { message: 'Done' })),
    path(
      'race',
      catchEvent('paid', { message: 'Payment', data: { key: 'Line', bindings: { po: 'po', line: 'line' } } }),
      task('note', { set: { paid: 'true' } }),
    ),
    path('race', catchEvent('late', { timer: 'PT1H' }), userTask('chase'), catchEvent('until', { condition: 'paid' })),
    path(boundary('stop', 'chase', { message: 'Payment', match: 'Line' }), end('c', { terminate: true })),
    eventSubprocess('sub', path(start('cancel', { message: 'Cancel', match: 'Line' }), end('d'))),
  ];
  const files = projectFiles({
    keys: { Line: ['po', 'line'] },
    properties: { line: 'int' },
    processes: { P, Q: path(start('in'), end('out')) },
  });
  const exported = await exportCamunda8(await openProject(files));
  expect(errorsOf(exported)).toEqual([]);
  expect(await camundaErrorsIn(exported.files)).toEqual([]);
  expect(await camundaErrorsIn(files)).not.toEqual([]);
});
