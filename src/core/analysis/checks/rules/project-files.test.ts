import { expect, test } from 'vitest';
import { checkProject } from '../check-project.ts';
import { afterFix, found, open, opening } from '../testing/problems-of.ts';

function withKeyOf(properties) {
  const messages = [{ name: 'Open', aliases: { k: 'payload.k' } }];
  const catalogue = { format: 1, properties: [{ id: 'k', type: 'string' }], keys: [{ id: 'K', properties }], messages };
  return { processes: { P: opening() }, files: { 'project.json': JSON.stringify(catalogue) } };
}

test('A key with an unknown property is an error, and its fix finds one that is spelt differently', async () => {
  expect(await found('unknown-property', withKeyOf(['k', 'other']))).toEqual(['error project.json']);
  expect(await afterFix('unknown-property', withKeyOf(['K']))).toEqual(['Use k']);
});

test('A key without a property is an error', async () => {
  expect(await found('empty-key', withKeyOf([]))).toEqual(['error project.json']);
});

test('A scenario that cannot be read is reported with its line, until it is mended', async () => {
  const problemsWith = async (text) =>
    checkProject(await open({ processes: { P: opening() }, files: { 'a.scenario.yaml': text } }));
  expect(await problemsWith('steps:\n  - send: Open\n  - sned: Open\n')).toMatchObject([
    { code: 'bad-scenario', severity: 'warning', file: 'a.scenario.yaml', line: 3 },
  ]);
  expect(await problemsWith('steps:\n  - send: Open\n')).toEqual([]);
});
