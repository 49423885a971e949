import type { BpmnElement } from '../../bpmn/element.ts';
import { is } from '../../bpmn/moddle.ts';
import { eventDefinitionsOf, kindOf } from '../../bpmn/read/events.ts';
import { childrenOf, type XmlElement } from '../../bpmn/xml/tree.ts';
import type { QName } from '../bpel/qname.ts';
import { isReceiver, type Lifting, type Site } from '../lifting.ts';
import {
  extensionNamed,
  extensionsAt,
  featureOf,
  ORACLE,
  type OracleProcess,
  quoted,
  said,
  writtenIdOf,
} from './extensions.ts';
import { serviceFinder } from './services.ts';

/** What a node sends or receives through a conversation. */
export interface Exchange {
  message: QName;
  /** Service tasks. */
  reply?: QName;
  /** Set where a process defines the operation, so that an element named after the message holds the arguments. */
  wrapped: boolean;
  conversation?: string;
  partner?: string;
}

const definitionOf = (element: BpmnElement): XmlElement | undefined =>
  childrenOf(extensionsAt(element, 'Conversational')[0], ORACLE).find(({ local }) => local.endsWith('Definition'));

const folderOf = (file: string): string => file.slice(0, file.lastIndexOf('/') + 1);
const responseTo = ({ uri, local }: QName): QName => ({ uri, local: `${local}Response` });

const namespaceOf = ({ element }: OracleProcess): string =>
  featureOf(element, 'NAMESPACE') ?? `http://xmlns.oracle.com/bpmn/bpmnProcess/${element.id}`;

/** The message of an operation that the process itself defines. A synchronous reply names the node that it answers. */
function definedMessage(process: OracleProcess, element: BpmnElement): QName {
  const definition = definitionOf(element);
  const named = new Set(isReceiver(element) ? [] : definition?.attributes.values());
  const request = process.nodes.find((node) => isReceiver(node.element) && named.has(writtenIdOf(node.element) ?? ''));
  const operation = said(request ? definitionOf(request.element) : definition, 'definedOperationName');
  const message = {
    uri: namespaceOf(process),
    local: operation ?? (element.name?.replaceAll(/[^\p{L}\d_]/gu, '') || element.id!),
  };
  return isReceiver(element) ? message : responseTo(message);
}

/** Who talks to whom, for every node of the processes that takes part. */
export function readExchanges(lifting: Lifting, processes: OracleProcess[]): Map<BpmnElement, Exchange> {
  const findMessage = serviceFinder(lifting);

  function exchangeOf(process: OracleProcess, site: Site): Exchange | undefined {
    const { element } = site;
    const definition = definitionOf(element);
    const declared = conversationOf(element);
    const own = said(declared, 'name');
    const named = own === said(declared, 'id') ? undefined : own;
    const detail = childrenOf(declared, ORACLE)[0];

    if (definition?.local === 'ProcessCallConversationalDefinition') {
      const partner = said(detail, 'process');
      const id = said(definition, 'targetConversational');
      const targets = processes
        .filter((other) => partner === undefined || other.element.id === partner)
        .flatMap((other) =>
          other.nodes.filter((node) => writtenIdOf(node.element) === id).map((node) => ({ other, node })),
        );
      const target = targets.find(({ other }) => folderOf(other.file) === folderOf(site.file)) ?? targets[0];
      if (!target) {
        lifting.notLifted(
          site,
          `${quoted(element)} talks to the element "${id ?? ''}" of the process "${partner ?? ''}", which is not in these files. Import the whole project, or choose its message.`,
        );
        return undefined;
      }
      const message = definedMessage(target.other, target.node.element);
      const called = target.other.element.id!;
      return {
        message,
        reply: responseTo(message),
        wrapped: true,
        conversation: named ?? `${process.element.id} to ${called}`,
        partner: called,
      };
    }

    const operation = said(definition, 'operation');
    if (operation) {
      const service = said(childrenOf(detail, ORACLE)[0], 'name') ?? '';
      const partner = service.split('.').at(-1) || 'Service';
      const call = { service, reference: `${process.element.id}_${own}`, operation, receives: isReceiver(element) };
      const message = findMessage({ ...call, isReply: false }) ?? {
        uri: `urn:${partner}`,
        local: `${partner}.${operation}`,
      };
      const reply = findMessage({ ...call, isReply: true });
      return { message, reply, wrapped: false, conversation: named ?? `${process.element.id} to ${partner}`, partner };
    }

    if (!eventDefinitionsOf(element).some((event) => kindOf(event) === 'message')) return undefined;
    if (!said(definition, 'definedOperationName') && !declared)
      lifting.notLifted(
        site,
        `${quoted(element)} has no operation in a conversation, so its message is named after it.`,
      );
    return {
      message: definedMessage(process, element),
      wrapped: true,
      conversation: declared && (named ?? process.element.id),
    };
  }

  return new Map(
    processes.flatMap((process) =>
      process.nodes.flatMap((site) => {
        const exchange = exchangeOf(process, site);
        return exchange ? [[site.element, exchange] as const] : [];
      }),
    ),
  );
}

/** A subprocess can declare conversations of its own. */
function conversationOf(element: BpmnElement): XmlElement | undefined {
  const id = said(extensionNamed(element, 'Conversational'), 'conversation');
  for (let scope = element.$parent; id && is(scope, 'bpmn:FlowElementsContainer'); scope = scope!.$parent) {
    const found = extensionsAt(scope, 'Conversations', 'Conversation').find((xml) => said(xml, 'id') === id);
    if (found) return found;
  }
  return undefined;
}
