import { is } from 'bpmn-js/lib/util/ModelUtil';
import type { BpmnElement } from '../../../core/bpmn/element.ts';
import { firstFree } from '../../../core/first-free.ts';
import { nodesOf } from '../../../core/project/elements.ts';
import { isScenarioFile } from '../../../core/project/project.ts';
import { useWorkspace } from '../../workspace/store.ts';
import type { BpmnModeler, Element } from '../services.ts';
import { updateThrough } from '../write-elements.ts';
import { idFromName } from './id-from-name.ts';

const FIRST = 10_000;
const LAST = 100;
const GENERATED = /^(Activity|Event|Gateway|Flow|Process)_(\d+|[a-z\d]{7})$/;

interface Naming {
  command: string;
  context: { element: Element; properties?: object; nameBefore?: string };
}

/** An id that a scenario or call activity may use stays as it is. */
function isMentioned(id: string): boolean {
  const { project } = useWorkspace.getState();
  const word = new RegExp(`(?<![\\w-])${RegExp.escape(id)}(?![\\w-])`);
  return (
    Object.entries(project.files).some(([path, text]) => isScenarioFile(path) && word.test(text)) ||
    nodesOf(project).some(({ node }) => node.calledElement === id)
  );
}

/** Ids are what users read in instance names (`Sales#1`), scenarios and reports. */
export function keepIdsReadable(modeler: BpmnModeler, file: string): void {
  const { ids } = modeler.get('moddle');
  const isProcessElsewhere = (id: string): boolean =>
    useWorkspace
      .getState()
      .project.diagrams.some(
        (diagram) => diagram.file !== file && diagram.processes.some((process) => process.id === id),
      );
  // A renamed element's DI keeps the id that it was made with.
  const isTaken = (id: string): boolean => ids.assigned(id) || ids.assigned(`${id}_di`) || isProcessElsewhere(id);

  const counts = new Map<string, number>();
  ids.nextPrefixed = (prefix: string, element: BpmnElement): string => {
    let count = counts.get(prefix) ?? 1;
    while (isTaken(prefix + count)) count++;
    counts.set(prefix, count + 1);
    ids.claim(prefix + count, element);
    return prefix + count;
  };

  function giveId(shape: Element, target: BpmnElement, wanted: string): void {
    const id = firstFree(wanted, '', (other) => other !== target.id && isTaken(other));
    if (id === target.id) return;
    ids.claim(id, target);
    updateThrough(modeler, shape)(target, { id });
  }

  function followName(shape: Element, nameBefore: string, isOnCanvas: boolean): void {
    const named: BpmnElement = shape.businessObject;
    const process = is(shape, 'bpmn:Process') ? named : named.processRef;
    const wanted = idFromName(named.name ?? '');
    if (process && process !== named && process.name === nameBefore)
      updateThrough(modeler, shape)(process, { name: named.name });

    if (process) {
      const follows = GENERATED.test(process.id!) || process.id === idFromName(nameBefore);
      if (wanted && follows && !isMentioned(process.id!)) giveId(shape, process, wanted);
    } else if (wanted && isOnCanvas && GENERATED.test(named.id!) && !isMentioned(named.id!)) {
      giveId(shape, named, wanted.charAt(0).toLowerCase() + wanted.slice(1));
    }
  }

  for (const command of ['element.updateLabel', 'element.updateProperties']) {
    modeler.on(`commandStack.${command}.preExecute`, FIRST, ({ context }: Naming) => {
      context.nameBefore = context.element.businessObject.name ?? '';
    });
    modeler.on(`commandStack.${command}.postExecuted`, LAST, ({ context: { element, nameBefore = '' } }: Naming) => {
      const shape = element.labelTarget ?? element;
      if ((shape.businessObject.name ?? '') !== nameBefore)
        followName(shape, nameBefore, command === 'element.updateLabel');
    });
  }

  modeler.on(
    'commandStack.shape.create.postExecuted',
    LAST,
    ({ context: { shape } }: { context: { shape: Element } }) => {
      const pool: BpmnElement = shape.businessObject;
      const process = pool.processRef;
      if (!process) return;
      // A pool pasted from another file brings its process id, which must be one of a kind in the project.
      if (isProcessElsewhere(process.id!))
        updateThrough(modeler, shape)(process, { id: ids.nextPrefixed('Process_', process) });
      if (!pool.name && process.name) updateThrough(modeler, shape)(pool, { name: process.name });
    },
  );
}
