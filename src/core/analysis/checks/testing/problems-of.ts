import { applyEdit } from '../../../apply-edit.ts';
import { openProject } from '../../../open-project.ts';
import { type Content, projectFiles, type ProjectSpec, receive, send, start } from '../../../testing/index.ts';
import { checkProject } from '../check-project.ts';
import type { NodeSpec } from '../../../testing/elements.ts';

export const open = (spec: ProjectSpec) => openProject(projectFiles({ keys: { K: ['k'] }, ...spec }));

/** The problems of one code, each as "severity element". The key `K` exists unless the spec has its own keys. */
export async function found(code: string, spec: ProjectSpec) {
  const problems = checkProject(await open(spec)).filter((problem) => problem.code === code);
  return problems.map(({ severity, element, file }) => `${severity} ${element ?? file}`);
}

export const foundIn = (code: string, ...content: Content[]) => found(code, { processes: { P: content } });

/** Applies the first fix for a code, and gives its label and the warnings and errors that remain. */
export async function afterFix(code: string, spec: ProjectSpec) {
  const project = await open(spec);
  const { fix } = checkProject(project).find((problem) => problem.code === code)!;
  const remaining = checkProject(await applyEdit(project, fix!.edit)).filter(
    (problem) => problem.severity !== 'info' || problem.code === code,
  );
  return [fix!.label, ...remaining.map((problem) => problem.code)];
}

export const opening = () => start('start', { message: 'Open', initiate: 'K' });
export const ask = (id = 'ask', spec?: NodeSpec) => send(id, 'Ask', { initiate: 'K', ...spec });
export const wait = (id = 'wait', spec?: NodeSpec) => receive(id, 'Next', { match: 'K', ...spec });
export const WIDE = { initiate: { key: 'K', scope: 'process' } } as const;
export const EACH = { forEach: { in: 'lines', as: 'line' } };
