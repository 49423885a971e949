import { expect, test } from 'vitest';
import { missesOf, runOf } from '../testing/runs.ts';
import { Chains } from './chains.ts';
import { indexAhead } from './search.ts';

test('chains find what was filed, newest first, however often they have grown', () => {
  const chains = new Chains();
  for (let number = 0; number < 5000; number++) chains.add(`label ${number % 1000}`, number);
  expect(chains.find('label 7')).toEqual([4007, 3007, 2007, 1007, 7]);
  expect(chains.find('label 1000')).toEqual([]);
});

test('a question never indexes a large run at once, and says so until the index has caught up', async () => {
  const { run, send, why } = await runOf();
  for (let number = 0; number < 15_000; number++) send('Order', { po: `Ab-${number}` });
  send('Order', { po: 'LAST' });
  send('Invoice', { po: 'last ' });
  send('Invoice', { po: 'aB-14999' });
  expect(why(15_002)).toMatchObject({ isPartial: true, nearMisses: [{ kind: 'spaces' }] });
  expect(why()).toMatchObject({ isPartial: true, nearMisses: [] });
  while (indexAhead(run));
  expect(why().isPartial).toBe(false);
  expect(missesOf(why())).toEqual([
    'letter-case | Sales#15000 differs in the letter case of po: expected "Ab-14999", got "aB-14999".',
  ]);
});
