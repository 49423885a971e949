import { readDiagram } from './bpmn/read-diagram.ts';
import { parseDiagram, serializeDiagram } from './bpmn/xml.ts';
import { completeProject } from './complete-project.ts';
import { InputError } from './input-error.ts';
import { type Catalogue, type Extensible } from './project/catalogue.ts';
import { parseCatalogue } from './project/catalogue-file.ts';
import { decodeFile } from './project/decode.ts';
import type { Diagram } from './project/diagram.ts';
import { sizeGuard } from './project/limits.ts';
import { safePath } from './project/paths.ts';
import type { Problem } from './project/problem.ts';
import { CATALOGUE_FILE, isDiagramFile, isProjectFile, type Project, type SourceFiles } from './project/project.ts';

export interface OpenOptions {
  /** For a project that has no `project.json` to name it. */
  name?: string;
  /** Gives other tools' processes new ids where files repeat one, in place of refusing them. */
  repairProcessIds?: boolean;
}

/** Opens a project's files. Without a `project.json`, correlation is lifted from the diagrams themselves. */
export async function openProject(sources: SourceFiles, options: OpenOptions = {}): Promise<Project> {
  const count = sizeGuard();
  const contents = new Map(Object.entries(sources).map(([path, content]) => [safePath(path), content]));
  for (const [path, content] of contents) if (content.length > 0) count(path, content.length);
  if (contents.has(CATALOGUE_FILE)) return completeProject(openNative(contents));

  // Its diagrams would open without their keys.
  const file = contents.keys().find((path) => path.toLowerCase() === CATALOGUE_FILE);
  if (file) throw new InputError(`rename this file to ${CATALOGUE_FILE}, in small letters`, { file });

  const { liftProject } = await import('./dialects/lift-project.ts');
  return completeProject(liftProject(contents, options));
}

function openNative(contents: Map<string, string | Uint8Array>): Project {
  const paths = [...contents.keys()].filter(isProjectFile);
  const files = Object.fromEntries(paths.map((path) => [path, decodeFile(path, contents.get(path)!)]));
  const catalogue = parseCatalogue(files[CATALOGUE_FILE]!);
  const opened = paths.filter(isDiagramFile).map((file) => openDiagram(file, files[file]!));
  for (const { diagram, text } of opened) files[diagram.file] = text;
  const notes = [...unknownFields(catalogue), ...opened.flatMap((one) => one.notes)];
  return { catalogue, diagrams: opened.map(({ diagram }) => diagram), files, notes };
}

/** One file of a project. Its text stays as it is unless ids had to be repaired. */
export function openDiagram(file: string, text: string): { diagram: Diagram; text: string; notes: Problem[] } {
  const { definitions, notes, repaired } = parseDiagram(file, text);
  const diagram = readDiagram(file, definitions);
  return { diagram, text: repaired ? serializeDiagram(definitions) : text, notes };
}

function unknownFields(catalogue: Catalogue): Problem[] {
  const { properties, keys, messages, signals } = catalogue;
  const items: (Extensible & { name: string })[] = [catalogue, ...properties, ...keys, ...messages, ...signals];
  return items.flatMap(({ name, extra = {} }) =>
    Object.keys(extra).map((field) => ({
      code: 'unknown-field',
      severity: 'warning',
      file: CATALOGUE_FILE,
      text: `The field "${field}" of "${name}" has no meaning here. It is kept as written.`,
    })),
  );
}
