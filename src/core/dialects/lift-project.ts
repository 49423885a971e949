import { idsBeside } from '../bpmn/document/ids.ts';
import { allWithin, BPMN, rootsOf } from '../bpmn/moddle.ts';
import { readDiagram } from '../bpmn/read-diagram.ts';
import { parseDiagram, serializeDiagram } from '../bpmn/xml.ts';
import { InputError } from '../input-error.ts';
import type { OpenOptions } from '../open-project.ts';
import { serializeCatalogue } from '../project/catalogue-file.ts';
import { decodeFile } from '../project/decode.ts';
import { baseNameOf, freePath, stemOf } from '../project/paths.ts';
import {
  CATALOGUE_FILE,
  isDiagramFile,
  isForeignFile,
  isLogFile,
  isScenarioFile,
  type Project,
} from '../project/project.ts';
import { DIALECTS } from './dialects.ts';
import { leftOut } from './left-out.ts';
import { Lifting } from './lifting.ts';

/** Makes a project of other tools' files. */
export function liftProject(
  contents: Map<string, string | Uint8Array>,
  { name, repairProcessIds }: OpenOptions,
): Project {
  const paths = [...contents.keys()].toSorted();
  refuseNestedProject(paths, contents);
  const lifting = new Lifting(name ?? stemOf(paths.find(isDiagramFile) ?? paths[0] ?? 'Untitled project'));
  const files = new Map<string, string>();
  const isTaken = (path: string): boolean => contents.has(path) || lifting.diagrams.some(({ file }) => file === path);
  const diagramPathFor = (path: string): string => freePath(`${path.replace(/\.\w+$/, '')}.bpmn`, isTaken);

  for (const path of paths) {
    const content = contents.get(path)!;
    if (isDiagramFile(path) || looksLikeBpmn(content)) {
      const { definitions, notes } = parseDiagram(path, decodeFile(path, content));
      lifting.used.add(path);
      lifting.diagrams.push({ file: isDiagramFile(path) ? path : diagramPathFor(path), definitions });
      for (const note of notes) lifting.notes.push(note);
    } else if (isScenarioFile(path) || isLogFile(path)) files.set(path, decodeFile(path, content));
    else if (isForeignFile(path)) lifting.sources.set(path, content);
  }
  for (const lift of DIALECTS) lift(lifting);
  if (repairProcessIds) separateProcesses(lifting);
  const kept = (path: string): boolean => files.has(path) || isDiagramFile(path) || lifting.used.has(path);
  lifting.notes.push(...leftOut(paths.filter((path) => !kept(path))));

  // Read before writing, so that lines are those of the files that the user has.
  const diagrams = lifting.diagrams.map(({ file, definitions }) => readDiagram(file, definitions));
  for (const { file, definitions } of lifting.diagrams) files.set(file, serializeDiagram(definitions));
  const { catalogue, notes } = lifting;
  return {
    catalogue,
    diagrams,
    files: { [CATALOGUE_FILE]: serializeCatalogue(catalogue), ...Object.fromEntries(files) },
    notes,
  };
}

/** Many modelers call every new process `Process_1`. */
function separateProcesses(lifting: Lifting): void {
  const newId = idsBeside(lifting.diagrams.flatMap(({ definitions }) => allWithin(definitions)).map(({ id }) => id));
  const files = new Map<string, string>();
  for (const { file, definitions } of lifting.diagrams) {
    for (const element of rootsOf(definitions, 'bpmn:Process')) {
      const id = element.id!;
      if (files.has(id)) {
        element.id = newId(id);
        for (const caller of allWithin(definitions)) if (caller.calledElement === id) caller.calledElement = element.id;
        const text = `${files.get(id)} also has a process "${id}"; this one is now "${element.id}".`;
        lifting.note({ file, element }, 'warning', 'repaired-id', text);
      } else files.set(id, file);
    }
  }
}

const startOf = (content: string | Uint8Array): string =>
  typeof content === 'string' ? content.slice(0, 8000) : new TextDecoder().decode(content.subarray(0, 8000));

function looksLikeBpmn(content: string | Uint8Array): boolean {
  // Without its zero bytes, markup in UTF-16 reads as any other.
  const start = startOf(content).replaceAll('\0', '');
  return /<([\w.-]+:)?definitions\s/.test(start) && start.includes(BPMN);
}

/** Its diagrams would open without their keys. */
function refuseNestedProject(paths: string[], contents: Map<string, string | Uint8Array>): void {
  const file = paths.find(
    (path) => baseNameOf(path) === CATALOGUE_FILE && startOf(contents.get(path)!).includes('"format"'),
  );
  if (file) throw new InputError('this project lies in a subfolder; open that folder itself', { file });
}
