import { expect, test } from 'vitest';
import { openProject } from '../../open-project.ts';
import { path, projectFiles, receive, start } from '../../testing/index.ts';
import { changeId } from './change-id.ts';
import { renameItem } from './rename.ts';

const SCENARIO = `steps:
  - { start: Sales, at: begin }
  - { send: Invoice, to: Sales#1 }
  - { retry: wait, instance: Sales#1 }
  - { pick: 1, to: Sales/begin }
schedule:
  - step: 1
  - move: Sales#1/wait
  - { route: Invoice, from: Sales#1 }
  - lose: Invoice
  - repeat: Invoice
  - fire: Invoice
  - fire: Sales/begin
  - fire: Sales#1/wait
`;

const project = await openProject(
  projectFiles({
    processes: { Sales: path(start('begin'), receive('wait', 'Invoice')) },
    files: { 'race.scenario.yaml': SCENARIO },
  }),
);

test('A renamed message is renamed in a schedule, which would otherwise pass its entries over', () => {
  const { files } = renameItem(project, { kind: 'message', id: 'Invoice' }, 'Bill');
  expect(files).toEqual({ 'race.scenario.yaml': SCENARIO.replaceAll('Invoice', 'Bill') });
});

test.each(['Sales', 'begin', 'wait'])('A new id for %s reaches every step and schedule entry that has it', (id) => {
  expect(changeId(project, 'Sales.bpmn', id, 'other').files).toEqual({
    'race.scenario.yaml': SCENARIO.replaceAll(id, 'other'),
  });
});
