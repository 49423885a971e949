import { InputError } from '../../input-error.ts';
import type { Process } from '../diagram.ts';
import type { ProjectEdit } from '../edit.ts';
import { nodesOf, nodesOfProcess } from '../elements.ts';
import type { Project } from '../project.ts';
import { editOf } from './element-edits.ts';
import { rewriteScenarios } from './scenario-edits.ts';
import type { Reference } from './scenario-references.ts';

const processOf = (address: string) => address.split(/[#/]/, 1)[0];

function holds(process: Process, id: string): boolean {
  const containers = [
    process,
    ...nodesOfProcess('', process).flatMap(({ node }) => (node.content ? [node.content] : [])),
  ];
  return containers.some(({ nodes, flows }) => [...nodes, ...flows].some((element) => element.id === id));
}

/** Why the element or process `from` of this file cannot have the id `to`. */
export function findIdFault(project: Project, file: string, from: string, to: string): string | undefined {
  if (to === from) return undefined;
  if (!/^[A-Za-z_][\w.-]*$/.test(to)) {
    return 'An id starts with a letter or "_", and goes on with letters, digits, "_", "-" and ".".';
  }
  const owner = (id: string) =>
    project.diagrams.filter(({ processes }) => processes.some((process) => process.id === id));
  const [namesake] = owner(to);
  const isProcess = owner(from).some((diagram) => diagram.file === file);
  if (isProcess && namesake) return `A process in ${namesake.file} already has the id "${to}".`;
  // Lanes, shapes and the like have ids too, and only the text has those.
  const inText = new RegExp(`\\sid\\s*=\\s*["']${RegExp.escape(to)}["']`).test(project.files[file] ?? '');
  return inText ? `Something else in ${file} already has the id "${to}".` : undefined;
}

function changeProcessId(project: Project, from: string, to: string): ProjectEdit {
  const callers = nodesOf(project).filter(({ node }) => node.calledElement === from && !node.callsGlobalTask);
  return {
    elements: callers.map((caller) => editOf(caller, { calledElement: to })).toArray(),
    files: rewriteScenarios(project, from, ({ names, text }) => {
      if (names === 'process' && text === from) return to;
      return names === 'address' && processOf(text) === from ? to + text.slice(from.length) : undefined;
    }),
  };
}

function changeElementId(project: Project, process: Process, from: string, to: string): ProjectEdit {
  const isUnique = !project.diagrams.some(({ processes }) => processes.some((p) => p !== process && holds(p, from)));
  const isInProcess = (address: string) => processOf(address) === process.id;
  // Ids are unique only within a file, so a step without an instance may mean a namesake in another one.
  const isMeant = ({ instance }: Reference, all: Reference[]) => {
    if (instance !== undefined) return isInProcess(instance);
    const started = all.filter(({ names }) => names === 'process');
    return isUnique || (started.length > 0 && started.every(({ text }) => text === process.id));
  };
  return {
    files: rewriteScenarios(project, from, (reference, all) => {
      const { names, text } = reference;
      if (names === 'element') return text === from && isMeant(reference, all) ? to : undefined;
      const isAddressed = names === 'address' && isInProcess(text) && text.endsWith(`/${from}`);
      return isAddressed ? text.slice(0, -from.length) + to : undefined;
    }),
  };
}

/** Changes the id of a process or element, in call activities and scenarios too. Throws an `InputError` when refused. */
export function changeId(project: Project, file: string, from: string, typed: string): ProjectEdit {
  const to = typed.trim();
  const fault = findIdFault(project, file, from, to);
  if (fault) throw new InputError(fault);

  const processes = project.diagrams.find((diagram) => diagram.file === file)?.processes ?? [];
  const around = processes.find((process) => holds(process, from));
  const elsewhere = processes.some(({ id }) => id === from)
    ? changeProcessId(project, from, to)
    : around && changeElementId(project, around, from, to);
  return { ...elsewhere, elements: [...(elsewhere?.elements ?? []), { file, element: from, changes: { id: to } }] };
}
