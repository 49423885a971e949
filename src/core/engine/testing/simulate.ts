import { openProject } from '../../open-project.ts';
import { projectFiles, type ProjectSpec } from '../../testing/index.ts';
import { createSimulation, type Simulation } from '../simulation.ts';

export async function simulate(spec: ProjectSpec, rules?: string): Promise<Simulation> {
  return createSimulation(await openProject(projectFiles(spec)), { rules });
}

/** A line per message, such as `Pay delivered P#1/wait` or `Pay held no-match`. */
export const ledgerOf = (simulation: Simulation): string[] =>
  simulation.report().messages.map(({ name, state, reason, to }) => [name, state, reason ?? [], to].flat().join(' '));

/** A line per instance, such as `P#1 active wait` or `P#1 incident send:missing-value`. */
export const standingOf = (simulation: Simulation): string[] =>
  Object.entries(simulation.report().instances).map(([name, { state, waiting, incidents }]) =>
    [name, state, ...waiting, ...incidents.map(({ element, code }) => `${element}:${code}`)].join(' '),
  );

export const findingsOf = (simulation: Simulation): string[] =>
  [...new Set(simulation.report().findings.map(({ code }) => code))].sort();
