import { idsFor } from '../../bpmn/document/ids.ts';
import { layOut } from '../../bpmn/layout/lay-out.ts';
import { create, rootsOf } from '../../bpmn/moddle.ts';
import { parseDiagram, serializeDiagram } from '../../bpmn/xml.ts';
import { InputError } from '../../input-error.ts';
import { serializeCatalogue } from '../../project/catalogue-file.ts';
import type { Diagram } from '../../project/diagram.ts';
import { messagesOf } from '../../project/elements.ts';
import type { Project } from '../../project/project.ts';
import { addMarked } from '../bpmn-export/properties.ts';
import type { Export } from '../targets.ts';
import { Plan } from './plan.ts';
import { publicationsOf } from './publications.ts';
import { PUBLISHERS_PAGE, publishersPage } from './publishers-page.ts';
import { noteUnsupported } from './unsupported.ts';
import { writeNode } from './write-node.ts';
import { ZeebeDocument } from './zeebe-document.ts';

/** Diagrams that Zeebe runs, and a page for those who publish to them. */
export async function exportCamunda8(project: Project): Promise<Export> {
  if (project.diagrams.length === 0) throw new InputError('the project has no diagram, so there is nothing to deploy');
  const plan = new Plan(project);
  const publications = new Map([...plan.messages].map(([name, use]) => [name, publicationsOf(plan, use)]));
  const nodes = Map.groupBy(plan.nodes, ({ file }) => file);
  const files: [string, string][] = [];

  for (const diagram of project.diagrams) {
    const document = new ZeebeDocument(diagram.file, await deployable(project, diagram));
    for (const placed of nodes.get(diagram.file) ?? []) {
      const [message] = messagesOf(placed.node);
      noteUnsupported(plan, placed);
      writeNode(plan, document, placed, message?.kind === 'message' ? publications.get(message.name)! : []);
    }
    files.push([diagram.file, document.print()]);
  }
  return {
    files: { ...Object.fromEntries(files), [PUBLISHERS_PAGE]: publishersPage(plan, publications) },
    notes: plan.notes,
  };
}

/** Zeebe passes over our extension. With it and the catalogue, importing the file gives the design back. */
async function deployable({ files, catalogue }: Project, { file, processes }: Diagram): Promise<string> {
  const { definitions } = parseDiagram(file, files[file]!);
  await layOut(file, definitions);
  definitions.targetNamespace ??= 'urn:correlation-studio:project';
  for (const process of rootsOf(definitions, 'bpmn:Process'))
    process.isExecutable = processes.some(({ id, nodes }) => id === process.id && nodes.length > 0);
  const values = [create(definitions, 'cs:Catalogue', { text: serializeCatalogue(catalogue) })];
  const extensionElements = create(definitions, 'bpmn:ExtensionElements', { values });
  addMarked(
    { catalogue, definitions, newId: idsFor(definitions) },
    definitions,
    'rootElements',
    'bpmn:ItemDefinition',
    'catalogue',
    { extensionElements },
  );
  return serializeDiagram(definitions);
}
