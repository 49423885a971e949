import type { BpmnElement } from '../../bpmn/element.ts';
import { allWithin, rootsOf } from '../../bpmn/moddle.ts';
import { type CorrelationKey } from '../../project/catalogue.ts';
import type { Correlation, Diagram } from '../../project/diagram.ts';
import { nodesOf, type PlacedNode } from '../../project/elements.ts';
import { isSame } from '../../project/same.ts';
import { hasProperties } from '../lifting.ts';
import { keysIn } from '../standard/elements.ts';
import { readDataPath, writePath } from '../standard/paths.ts';
import { addMarked, type Exporting } from './properties.ts';

export const isKeyOf = (key: CorrelationKey, written: CorrelationKey): boolean =>
  key.name === written.name && hasProperties(key, written.properties);

/** Writes a conversation for each key and each named conversation, and a subscription for each way of binding a key. */
export function exportKeys(
  exporting: Exporting,
  diagram: Diagram,
  keys: CorrelationKey[],
  properties: Map<string, BpmnElement>,
): void {
  const { definitions } = exporting;
  const nodes = [...nodesOf({ diagrams: [diagram] })];
  const elements = new Map(allWithin(definitions).map((element) => [element.id, element]));
  const written = keysIn(definitions).filter(({ element }) => element !== definitions);

  function addConversation(name: string, members: PlacedNode[]): BpmnElement {
    const collaboration =
      rootsOf(definitions, 'bpmn:Collaboration').find(({ $type }) => $type === 'bpmn:Collaboration') ??
      addMarked(exporting, definitions, 'rootElements', 'bpmn:Collaboration', 'keys');
    const ids = new Set(members.flatMap(({ node, process }) => [node.id, process.id]));
    const isMember = (element: BpmnElement | undefined): boolean => ids.has(element?.id ?? '');
    const messageFlowRefs = (collaboration.messageFlows ?? []).filter(
      ({ sourceRef, targetRef }) => isMember(sourceRef) || isMember(targetRef),
    );
    const ends = new Set(messageFlowRefs.flatMap(({ sourceRef, targetRef }) => [sourceRef, targetRef]));
    const participantRef = (collaboration.participants ?? []).filter(
      (pool) => ends.has(pool) || isMember(pool.processRef),
    );
    return addMarked(exporting, collaboration, 'conversations', 'bpmn:Conversation', name, {
      name,
      participantRef,
      messageFlowRefs,
    });
  }

  function subscribe(process: BpmnElement, key: BpmnElement, { key: id, bindings }: Correlation): void {
    const wanted = bindings.map(({ expression }) => expression.text.trim()).toSorted();
    const isSaid = ({ correlationKeyRef, correlationPropertyBinding = [] }: BpmnElement): boolean =>
      correlationKeyRef === key &&
      isSame(correlationPropertyBinding.map(({ dataPath }) => readDataPath(dataPath)?.text ?? '').toSorted(), wanted);
    if (process.correlationSubscriptions?.some(isSaid)) return;
    key.id ??= exporting.newId(id);
    const subscription = addMarked(exporting, process, 'correlationSubscriptions', 'bpmn:CorrelationSubscription', id, {
      correlationKeyRef: key,
    });
    for (const { property, expression } of bindings.filter((binding) => properties.has(binding.property))) {
      addMarked(exporting, subscription, 'correlationPropertyBinding', 'bpmn:CorrelationPropertyBinding', property, {
        correlationPropertyRef: properties.get(property),
        dataPath: writePath(subscription, expression),
      });
    }
  }

  for (const key of keys) {
    const users = nodes.filter(({ node }) => node.correlations.some((use) => use.key === key.id));
    const element =
      written.find((candidate) => isKeyOf(key, candidate.key))?.element ??
      addMarked(exporting, addConversation(key.name, users), 'correlationKeys', 'bpmn:CorrelationKey', key.id, {
        name: key.name,
        correlationPropertyRef: key.properties.flatMap((id) => properties.get(id) ?? []),
      });
    for (const { process, node } of users) {
      for (const use of node.correlations)
        if (use.key === key.id && use.mode === 'data') subscribe(elements.get(process.id)!, element, use);
    }
  }
  for (const [name, members] of Map.groupBy(nodes, ({ node }) => node.conversation))
    if (name) addConversation(name, members);
}
