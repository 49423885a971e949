import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openProject } from '../../open-project.ts';
import { openScenario, runScenario } from '../../scenario/run.ts';
import { projectFiles } from '../../testing/index.ts';
import { Explorer } from './explore.ts';
import { randomCases } from './testing/random-cases.ts';

const kindsOf = ({ failures }) =>
  new Set(failures.flatMap((race) => [race, ...race.consequences]).map(({ kind }) => kind));
const mishaps = fc.constantFrom({}, {}, {}, { lose: true }, { repeat: true });

test('the reduced search finds the same kinds of failure as trying every order, and each saved race fails', async () => {
  const found = new Set();
  const states = { reduced: 0, exhaustive: 0 };
  await fc.assert(
    fc.asyncProperty(randomCases, mishaps, async ({ spec, scenario: text }, options) => {
      const project = await openProject(projectFiles(spec));
      const scenario = await openScenario('base.scenario.yaml', text);
      const every = new Explorer(project, scenario, { ...options, exhaustive: true, maxStates: 300 }).finish();
      fc.pre(every.complete);
      const reduced = new Explorer(project, scenario, options).finish();

      expect(reduced.complete).toBe(true);
      expect(kindsOf(reduced)).toEqual(kindsOf(every));
      for (const race of [...reduced.failures, ...every.failures]) {
        const { failures } = await runScenario(project, 'race.scenario.yaml', race.scenario);
        expect(new Set(failures.map(({ kind }) => kind)), race.scenario).toEqual(new Set(['expect']));
      }
      for (const kind of kindsOf(every)) found.add(kind);
      states.reduced += reduced.states;
      states.exhaustive += every.states;
    }),
    { numRuns: 80, seed: 7 },
  );
  // The cases are worth something only if they fail in many ways, and if the reduction has work to do.
  expect([...found]).toEqual(expect.arrayContaining(['lost', 'left-held', 'stuck', 'wrong-instance', 'started-twice']));
  expect(states.reduced).toBeLessThan(states.exhaustive / 2);
}, 120_000);
