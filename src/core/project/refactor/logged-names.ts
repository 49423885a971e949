import { isMap, isSeq, parseDocument } from 'yaml';
import { baseNameOf } from '../paths.ts';
import { isScenarioFile, LOG_FOLDER, logIn, type Project, type ProjectFiles } from '../project.ts';
import { rewriteScenarios } from './scenario-edits.ts';

/** The scenarios that change when a log gets another path. */
export const followingLog = (project: Project, from: string, to: string): ProjectFiles =>
  rewriteScenarios(project, baseNameOf(from), ({ names, text }) =>
    names === 'log' && [text, LOG_FOLDER + text].includes(from) ? to : undefined,
  );

/** A log is a record, and is never rewritten. So each `replay` of one that has the old name learns the new one. */
export function withLoggedNameKept(files: ProjectFiles, changed: ProjectFiles, from: string, to: string): ProjectFiles {
  const name = new RegExp(`(^|["',;|\\t]) *${RegExp.escape(from)} *($|["',;|\\t])`, 'm');
  const taught = Object.entries({ ...files, ...changed }).flatMap(([file, text]) => {
    if (!isScenarioFile(file) || !text.includes('replay')) return [];
    const document = parseDocument(text, { schema: 'failsafe' });
    const steps = document.get('steps');
    const replays = (isSeq(steps) && !document.errors.length ? steps.items.filter(isMap) : []).filter((step) => {
      const isOpen =
        !step.has('message') && (!step.has('names') || isMap(step.get('names'))) && !step.hasIn(['names', from]);
      return isOpen && name.test(logIn(files, String(step.get('replay'))) ?? '');
    });
    for (const step of replays) {
      if (!step.has('names')) step.set('names', document.createNode({}));
      step.setIn(['names', from], to);
    }
    return replays.length ? [[file, document.toString({ lineWidth: 0 })] as const] : [];
  });
  return { ...changed, ...Object.fromEntries(taught) };
}
