import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkProject } from '../check-project.ts';
import { open } from '../testing/problems-of.ts';
import { block, processOf } from '../testing/random-process.ts';
import { faultsInRuns } from '../testing/random-runs.ts';

test('Every key fault that the engine meets in a random process was announced by a check', async () => {
  const kindsMet = new Set();
  const property = fc.asyncProperty(block, block, async (first, second) => {
    const project = await open({ processes: { P: processOf({ kind: 'sequence', parts: [first, second] }) } });
    const announced = checkProject(project)
      .filter(({ severity }) => severity !== 'info')
      .map(({ code, element }) => (code === 'conflicting-receive' ? code : `${code} ${element}`));
    const faults = faultsInRuns(project, 8);
    for (const fault of faults) kindsMet.add(fault.split(' ')[0]);
    expect(announced).toEqual(expect.arrayContaining([...faults]));
  });
  await fc.assert(property, { seed: 7, numRuns: 120 });
  expect(kindsMet).toEqual(new Set(['key-not-initiated', 'initiated-twice', 'conflicting-receive']));
});
