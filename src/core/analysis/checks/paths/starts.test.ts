import { expect, test } from 'vitest';
import { path, receive, start } from '../../../testing/index.ts';
import { afterFix, foundIn, opening, wait } from '../testing/problems-of.ts';

const INSTANTIATES = { attributes: { instantiate: true } };

test('A receive task in the middle of a process is no start, whatever it says', async () => {
  expect(await foundIn('key-not-initiated', path(opening(), wait('later', INSTANTIATES), wait()))).toEqual([]);
});

test('A receive task behind a none start event is the one start of its process', async () => {
  const P = path(start('drawn'), receive('first', 'Open', INSTANTIATES), wait());
  expect(await afterFix('key-not-initiated', { processes: { P } })).toEqual(['Initiate K at first']);
});
