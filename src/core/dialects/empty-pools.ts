import { keepAttribute, origins } from '../bpmn/document/origin.ts';
import { closest, rootsOf } from '../bpmn/moddle.ts';
import { processAt } from '../bpmn/read-diagram.ts';
import { isReceiver, type Lifting, messageAt, type SourceDiagram } from './lifting.ts';

/**
 * Here a message drawn to an empty pool leaves the project. For a tool that delivers by name whatever is drawn,
 * the pool is made to name the process of another file that receives its messages.
 */
export function linkEmptyPools(lifting: Lifting, diagrams: SourceDiagram[]): void {
  const receivers = Map.groupBy(
    lifting.nodes().filter(({ element }) => isReceiver(element) && messageAt(element)),
    ({ element }) => messageAt(element)!.message.name,
  );
  for (const { file, definitions } of diagrams) {
    const outward = rootsOf(definitions, 'bpmn:Collaboration')
      .flatMap(({ messageFlows = [] }) => messageFlows)
      .filter(
        ({ sourceRef, targetRef }) => sourceRef && targetRef?.$type === 'bpmn:Participant' && !processAt(targetRef),
      );
    for (const [pool, flows] of Map.groupBy(outward, ({ targetRef }) => targetRef!)) {
      const names = new Set(flows.flatMap(({ sourceRef }) => messageAt(sourceRef!)?.message.name ?? []));
      const elsewhere = [...names].flatMap((name) => receivers.get(name) ?? []).filter((site) => site.file !== file);
      const [process, ...others] = new Set(elsewhere.map(({ element }) => closest(element, 'bpmn:Process')!.id!));
      if (!process) continue;
      const [site, label] = [{ file, element: pool }, pool.name || pool.id];
      if (others.length > 0) {
        lifting.notLifted(
          site,
          `Messages drawn to the empty pool "${label}" reach no process, and several receive them. Remove the message flows to deliver them by name.`,
        );
      } else {
        keepAttribute(origins.get(pool)!, 'processRef', process);
        lifting.note(
          site,
          'info',
          'lifted-pool',
          `The pool "${label}" is the process "${process}", which receives its messages.`,
        );
      }
    }
  }
}
