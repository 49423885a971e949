import { idsFor } from '../../bpmn/document/ids.ts';
import { noteAt } from '../../bpmn/document/notes.ts';
import type { BpmnElement } from '../../bpmn/element.ts';
import { layOut } from '../../bpmn/layout/lay-out.ts';
import { create, rootsOf } from '../../bpmn/moddle.ts';
import { parseDiagram, serializeDiagram } from '../../bpmn/xml.ts';
import { InputError } from '../../input-error.ts';
import { serializeCatalogue } from '../../project/catalogue-file.ts';
import { type Catalogue, definitionOf } from '../../project/catalogue.ts';
import type { Diagram } from '../../project/diagram.ts';
import { labelOf, nodesOf } from '../../project/elements.ts';
import type { Problem } from '../../project/problem.ts';
import { isLogFile, isScenarioFile, type Project } from '../../project/project.ts';
import { keysIn, readProperty } from '../standard/elements.ts';
import type { Export } from '../targets.ts';
import { exportKeys, isKeyOf } from './keys.ts';
import { addMarked, type Exporting, exportProperty } from './properties.ts';
import { removeWhere } from './restore.ts';

/** Files that say their correlation in the standard's own elements. Scenarios go along unchanged. */
export async function exportBpmn(project: Project): Promise<Export> {
  const { catalogue, diagrams } = project;
  if (diagrams.length === 0) throw new InputError('the project has no diagram, so there is no BPMN file to write');
  const files = Object.fromEntries(
    Object.entries(project.files).filter(([path]) => isScenarioFile(path) || isLogFile(path)),
  );
  const notes: Problem[] = [];
  const usedAnywhere = keysUsedIn(diagrams);
  const carried = serializeCatalogue(catalogue);

  for (const diagram of diagrams) {
    const { file } = diagram;
    const { definitions } = parseDiagram(file, project.files[file]!);
    removeWhere(definitions, ({ exported }) => exported !== undefined);
    notes.push(
      ...(await layOut(file, definitions)),
      ...removeOutdated(file, definitions, catalogue),
      ...beyondTheStandard(diagram),
    );
    definitions.targetNamespace ??= 'urn:correlation-studio:project';

    // The first file also holds what no element uses yet.
    const isFirst = diagram === diagrams[0];
    const used = keysUsedIn([diagram]);
    const keys = catalogue.keys.filter(({ id }) => used.has(id) || (isFirst && !usedAnywhere.has(id)));
    const wanted = new Set([
      ...keys.flatMap(({ properties }) => properties),
      ...diagram.messages.flatMap((name) =>
        definitionOf(catalogue, 'message', name).aliases.map(({ property }) => property),
      ),
      ...rootsOf(definitions, 'bpmn:CorrelationProperty').map((root) => readProperty(root)?.id),
    ]);
    const exporting: Exporting = { catalogue, definitions, newId: idsFor(definitions) };
    const properties = catalogue.properties.filter(({ id }) => wanted.has(id));
    exportKeys(
      exporting,
      diagram,
      keys,
      new Map(properties.map((property) => [property.id, exportProperty(exporting, property)])),
    );

    const values = [create(definitions, 'cs:Catalogue', { text: carried })];
    const extensionElements = create(definitions, 'bpmn:ExtensionElements', { values });
    addMarked(exporting, definitions, 'rootElements', 'bpmn:ItemDefinition', 'catalogue', { extensionElements });
    files[file] = serializeDiagram(definitions);
  }
  return { files, notes };
}

const keysUsedIn = (diagrams: Diagram[]): Set<string> =>
  new Set(nodesOf({ diagrams }).flatMap(({ node }) => node.correlations.map(({ key }) => key)));

/** An imported file keeps its standard elements, which later edits of the catalogue may contradict. */
function removeOutdated(file: string, definitions: BpmnElement, { properties, keys }: Catalogue): Problem[] {
  const outdated = new Set([
    ...rootsOf(definitions, 'bpmn:CorrelationProperty').filter(
      (root) => !properties.some(({ id }) => id === readProperty(root)?.id),
    ),
    ...keysIn(definitions)
      .filter(({ element, key }) => element !== definitions && !keys.some((known) => isKeyOf(known, key)))
      .map(({ element }) => element),
  ]);
  const isStranded = ({ correlationKeyRef }: BpmnElement): boolean => outdated.has(correlationKeyRef!);
  const subscriptions = rootsOf(definitions, 'bpmn:Process').flatMap(
    ({ correlationSubscriptions = [] }) => correlationSubscriptions,
  );
  const removed = new Set([...outdated, ...subscriptions.filter(isStranded)]);
  if (removed.size > 0) removeWhere(definitions, (element) => removed.has(element));
  return [...outdated].map((element) =>
    noteAt(
      file,
      element,
      'info',
      'outdated',
      `"${element.name ?? element.id}" is no longer in the project in this form, and is left out.`,
    ),
  );
}

function beyondTheStandard(diagram: Diagram): Problem[] {
  return [...nodesOf({ diagrams: [diagram] })].flatMap(({ file, node }) => {
    const unsaid = new Set(
      node.correlations.flatMap(({ key, mode, aliases, scope }) => [
        ...(mode === 'initiate' ? [`initiates ${key}${scope ? ' for the whole process' : ''}`] : []),
        ...(mode === 'match' ? [`must match ${key}`] : []),
        ...(mode === 'join' && scope ? [`joins ${key} for the whole process`] : []),
        ...(aliases.length > 0 ? ['has aliases of its own'] : []),
        ...(node.events.some(({ kind }) => kind === 'signal') ? ['correlates a signal'] : []),
      ]),
    );
    const text = `Only the cs extension says that "${labelOf(node)}" ${[...unsaid].join(' and ')}.`;
    return unsaid.size > 0
      ? [{ code: 'beyond-standard', severity: 'info', file, element: node.id, line: diagram.lines.get(node.id), text }]
      : [];
  });
}
