import { expect, test } from 'vitest';
import { sampleForm } from '../../../core/engine/explain/compose/form.ts';
import { openProject } from '../../../core/open-project.ts';
import { definitionOf } from '../../../core/project/catalogue.ts';
import { end, path, projectFiles, receive, start, task } from '../../../core/testing/index.ts';
import { SimulationService } from './service.ts';

const shop = (alias) =>
  openProject(
    projectFiles({
      keys: { PO: ['po'] },
      messages: { Invoice: { aliases: { po: alias } } },
      processes: {
        Sales: path(
          start('placed', { message: 'Order', initiate: 'PO' }),
          task('pack'),
          receive('wait', 'Invoice', { match: 'PO' }),
          end('done'),
        ),
      },
    }),
  );

async function opened(actions = [], to = 'end') {
  const status = {};
  const service = new SimulationService((next) => Object.assign(status, next));
  const model = await shop('payload.po');
  await service.load({ model, rules: 'safe', actions }, model, to);
  const send = (name, payload) => service.act({ kind: 'message', name, payload: JSON.stringify(payload) });
  const states = () => service.timeline.run.messages.map(({ state }) => state);
  return { service, status, send, states };
}

test('actions that come at once are all done, in order', async () => {
  const { send, states } = await opened();
  const sent = await Promise.all([send('Order', { po: 1 }), send('Order', { po: 2 }), send('Invoice', { po: 2 })]);
  expect(sent.map(({ message }) => message)).toEqual([1, 2, 3]);
  expect(states()).toEqual(['started', 'started', 'delivered']);
});

test('an action in the past drops what lay ahead, unless it is refused', async () => {
  const { service, status, send, states } = await opened();
  for (const po of [1, 2]) await send('Order', { po });
  const { length } = status;
  await service.seek(2);
  await expect(send('Unknown', {})).rejects.toThrow('there is no message "Unknown"');
  expect(status).toMatchObject({ position: 2, length });
  await send('Invoice', { po: 2 });
  expect(states()).toEqual(['started', 'held']);
  expect(status).toMatchObject({ isAtEnd: true, state: 'playing' });
});

test('while paused a message stays queued until a step routes it', async () => {
  const { service, send, states } = await opened();
  await service.setPlaying(false);
  await send('Order', { po: 1 });
  expect(states()).toEqual(['pending']);
  await service.step(1);
  expect(states()).toEqual(['started']);
  await service.step(-1);
  expect(states()).toEqual(['pending']);
});

test('playing stops at a breakpoint and at a message that is not delivered', async () => {
  const { service, status, send } = await opened();
  const breakpoints = { elements: [{ file: 'Sales.bpmn', element: 'pack' }], undelivered: true };
  service.configure({ speed: 'instant', breakpoints });
  await send('Order', { po: 1 });
  expect(status).toMatchObject({ state: 'stopped', isAtEnd: false, hit: { text: 'Sales#1 has reached pack' } });
  await service.setPlaying(true);
  expect(status).toMatchObject({ isAtEnd: true, hit: undefined });
  await send('Invoice', { po: 2 });
  expect(status.hit).toEqual({ text: 'Invoice #2 is held', message: 2 });
});

test('an edited alias leaves an open wait as it is, and applies to later ones', async () => {
  const { service, status, send, states } = await opened();
  await send('Order', { po: 1 });
  await service.edit(await shop('payload.po'));
  expect(status.isEdited).toBe(false);
  await service.edit(await shop('payload.ref'));
  expect(status.isEdited).toBe(true);
  await send('Order', { po: 2 });
  await Promise.all([send('Invoice', { po: 2 }), send('Invoice', { po: 1 }), send('Invoice', { ref: 2 })]);
  expect(states().slice(3)).toEqual(['delivered', 'delivered']);
  expect(states()[2]).not.toBe('delivered');
});

test('after an edit while rewound, the preview says what sending does', async () => {
  const { service, status, send, states } = await opened();
  await send('Order', { po: 1 });
  const { position } = status;
  await send('Order', { po: 2 });
  await service.seek(position);
  const edited = await openProject(projectFiles({ processes: { Audit: path(start('in', { message: 'Invoice' })) } }));
  await service.edit(edited);
  const form = { ...sampleForm('message', definitionOf(edited.catalogue, 'message', 'Invoice')), text: '{ "po": 5 }' };
  expect((await service.ask('preview', [form])).forecasts).toMatchObject([{ state: 'started' }]);
  expect(status.position).toBe(position);
  await send('Invoice', { po: 5 });
  expect(states()).toEqual(['started', 'started']);
});

test('a scenario opens after the step at a line, with the rest still ahead', async () => {
  const text = ['steps:', ...[1, 2, 3].map((po) => `  - { send: Order, payload: { po: ${po} } }`)].join('\n');
  const { service, states } = await opened([{ kind: 'scenario', file: 'a.scenario.yaml', text }], { line: 3 });
  expect(states()).toEqual(['started', 'started']);
  expect((await service.asScenario('Part')).match(/send: Order/g)).toHaveLength(2);
  await service.setPlaying(true);
  expect(states()).toHaveLength(3);
});
