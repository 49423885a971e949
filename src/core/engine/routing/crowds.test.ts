import { expect, test } from 'vitest';
import { eventSubprocess, path, receive, start, userTask } from '../../testing/index.ts';
import { findingsOf, ledgerOf, simulate } from '../testing/simulate.ts';
import { SHORT_BACKLOG } from './ownership.ts';

const keys = { K: ['k'] };
const opened = start('open', { message: 'Open', initiate: 'K' });
const numbers = Array.from({ length: 4 * SHORT_BACKLOG }, (_, at) => at + 1);
const sendAll = (simulation, name, options) =>
  numbers.forEach(() => simulation.send(name, { payload: { k: 1 }, ...options }));

test('many messages under one value go to its owners in turn, and all but the first are stale', async () => {
  const simulation = await simulate({ keys, processes: { P: path(opened, receive('pay', 'Pay', { match: 'K' })) } });
  sendAll(simulation, 'Pay');
  sendAll(simulation, 'Open');
  expect(ledgerOf(simulation).slice(0, numbers.length)).toEqual(numbers.map((n) => `Pay delivered P#${n}/pay`));
  const stale = simulation.report().findings.filter(({ code }) => code === 'stale-message');
  expect(stale.at(-1).text).toBe(`And ${numbers.length - 1 - 100} more of this kind.`);
});

test('many messages that wait for an owner to end start one instance each, oldest first', async () => {
  const simulation = await simulate({ keys, processes: { P: path(opened, userTask('work')) } }, 'camunda8');
  sendAll(simulation, 'Open', { ttl: 'P1D' });
  for (const n of numbers) {
    expect(ledgerOf(simulation).filter((row) => row.includes('started'))).toHaveLength(n);
    simulation.complete('work');
  }
  expect(ledgerOf(simulation)).toEqual(numbers.map((n) => `Open started P#${n}/open`));
});

test("many messages that an owner kept from another process's wait reach it when the owner ends", async () => {
  const simulation = await simulate({
    keys,
    processes: {
      P: path(opened, userTask('check'), receive('pay', 'Pay', { match: 'K' })),
      Q: [
        path(start('q'), userTask('stay')),
        eventSubprocess('h', start('any', { message: 'Pay', interrupting: false })),
      ],
    },
  });
  simulation.start('Q');
  simulation.send('Open', { payload: { k: 1 } });
  sendAll(simulation, 'Pay');
  simulation.complete('check');
  expect(ledgerOf(simulation).slice(1)).toEqual(numbers.map((n) => `Pay delivered ${n === 1 ? 'P#1/pay' : 'Q#1/any'}`));
});

test("a message finds its wait among many of another element's under the same value", async () => {
  const handler = path(
    start('more', { message: 'More', match: 'K', interrupting: false }),
    receive('pay', 'Pay', { match: 'K' }),
  );
  const simulation = await simulate({
    keys,
    messages: { Pay: { delivery: 'all' } },
    processes: { P: [path(opened, userTask('stay')), eventSubprocess('h', handler)] },
  });
  simulation.send('Open', { payload: { k: 1 } });
  for (const _ of ['first', 'second']) {
    sendAll(simulation, 'More');
    simulation.send('Pay', { payload: { k: 1 } });
    expect(simulation.report().messages.at(-1).to).toHaveLength(numbers.length);
  }
  expect(findingsOf(simulation)).toEqual(['conflicting-receive']);
});
