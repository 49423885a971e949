// Writes processes as Oracle BPM Studio does.
import type { ProjectFiles } from '../../../project/project.ts';
import { escapeXml, tag } from '../../../testing/xml.ts';

const PROJECT = 'http://xmlns.oracle.com/bpmn/bpmnProcess/Shop';
const namespaceOf = (process: string): string => `http://xmlns.oracle.com/bpmn/bpmnProcess/${process}`;

export const extensions = (...children: (string | false | undefined)[]): string =>
  tag('bpmn:extensionElements', {}, tag('o:OracleExtensions', {}, ...children));

export const placed = (x: number, y: number, width?: number, height?: number): string =>
  tag('o:GraphicsAttributes', {}, tag('o:Position', { x, y }), width !== undefined && tag('o:Size', { width, height }));

export const xpath = (name: string, text: string): string =>
  tag(
    `bpmn:${name}`,
    { 'xsi:type': 'bpmn:tFormalExpression', 'xpathns:s': 'urn:shop' },
    `${escapeXml(text)}\n      `,
    extensions(tag('o:Expression', { mode: 'simple' })),
  );

export const copy = (direction: 'Input' | 'Output', from: string, to: string): string =>
  tag(`bpmn:data${direction}Association`, {}, tag('bpmn:assignment', {}, xpath('from', from), xpath('to', to)));

const ORDER = extensions(tag('o:TypeRef', { name: 'Order', namespace: 'urn:shop', elementType: 'ELEMENT' }));
const dataObject = (name: string): string => tag('bpmn:dataObject', { id: name, name }, ORDER);

export const uses = (direction: 'Input' | 'Output', keys: Record<string, boolean>): string =>
  tag(
    'o:CorrelationEnabledData',
    {},
    tag(
      `o:${direction}CorrelationEnabledData`,
      {},
      tag(
        'o:CorrelationItems',
        {},
        ...Object.entries(keys).map(([correlationKeyName, initiates]) =>
          tag('o:CorrelationItem', { correlationKeyName, initiates }),
        ),
      ),
    ),
  );

export const declares = (keys: Record<string, string[]>): string =>
  tag(
    'o:CorrelationKeys',
    {},
    ...Object.entries(keys).map(([name, properties]) =>
      tag(
        'o:CorrelationKey',
        { name },
        ...properties.map((property) => tag('o:Property', { propertyQName: `{${PROJECT}}${property}` })),
      ),
    ),
  );

const conversational = (conversation: string, kind: string, attributes: Record<string, string>): string =>
  tag('o:Conversational', { conversation }, tag(`o:${kind}ConversationalDefinition`, attributes));
export const defines = (definedOperationName: string): string =>
  conversational('own', 'DefineInterface', { definedOperationName });
const calls = (targetConversational: string): string => conversational('call', 'ProcessCall', { targetConversational });
export const callsService = (operation: string): string => conversational('service', 'ServiceCall', { operation });

/** An element whose one argument is the data object `order`. */
export function exchange(type: string, id: string, x: number, details: string[], ...more: string[]): string {
  const receives = /start|Catch/.test(type);
  const argument = tag(receives ? 'bpmn:dataOutput' : 'bpmn:dataInput', { id: 'argument', name: 'argument' }, ORDER);
  return tag(
    `bpmn:${type}`,
    { id, name: id, isInterrupting: type === 'startEvent' ? false : undefined },
    extensions(placed(x, 100), ...details),
    type === 'serviceTask' ? tag('bpmn:ioSpecification', {}, argument) : argument,
    receives
      ? copy('Output', "bpmn:getDataOutput('argument')", "bpmn:getDataObject('order')")
      : copy('Input', "bpmn:getDataObject('order')", "bpmn:getDataInput('argument')"),
    ...more,
    type !== 'serviceTask' && !more.join('').includes('EventDefinition') && tag('bpmn:messageEventDefinition'),
  );
}

export const node = (type: string, id: string, position: string, ...children: string[]): string =>
  tag(`bpmn:${type}`, { id, name: id }, extensions(position), ...children);

export const flow = (sourceRef: string, targetRef: string, ...children: string[]): string =>
  tag('bpmn:sequenceFlow', { id: `${sourceRef}-${targetRef}`, name: 'sf1', sourceRef, targetRef }, ...children);
export const chain = (...ids: string[]): string =>
  ids
    .slice(1)
    .map((id, at) => flow(ids[at]!, id))
    .join('');

export function processXml(id: string, keys: Record<string, string[]>, content: string[], lanes = [200]): string {
  const conversations = tag(
    'o:Conversations',
    {},
    tag('o:Conversation', { id: 'own', name: 'own' }, tag('o:DefineInterfaceConversationDefinition')),
    tag(
      'o:Conversation',
      { id: 'call', name: 'call' },
      tag('o:ProcessCallConversationDefinition', { process: 'Warehouse' }),
    ),
    tag(
      'o:Conversation',
      { id: 'service', name: 'Billing' },
      tag('o:ServiceCallConversationDefinition', {}, tag('o:serviceRef', { name: 'Services.Externals.Bank' })),
    ),
  );
  const laneSet = tag(
    'bpmn:laneSet',
    {},
    ...lanes.map((width, at) =>
      tag('bpmn:lane', { id: `lane${at}`, name: `Role ${at}` }, extensions(placed(0, at, width, 0))),
    ),
  );
  const namespaces = {
    'xmlns:bpmn': 'http://www.omg.org/spec/BPMN/20100524/MODEL',
    'xmlns:o': 'http://xmlns.oracle.com/bpm/OracleExtensions',
    'xmlns:xpathns': 'http://xmlns.oracle.com/bpm/XPathNamespace',
    'xmlns:xsi': 'http://www.w3.org/2001/XMLSchema-instance',
  };
  return tag(
    'bpmn:definitions',
    namespaces,
    tag(
      'bpmn:process',
      { id, name: id },
      extensions(declares(keys), conversations),
      laneSet,
      ...content.map((xml) => `\n${xml}`),
      dataObject('order'),
    ),
  );
}

export function wsdlXml(targetNamespace: string, ...children: string[]): string {
  const namespaces = {
    xmlns: 'http://schemas.xmlsoap.org/wsdl/',
    'xmlns:v': 'http://docs.oasis-open.org/wsbpel/2.0/varprop',
    'xmlns:xsd': 'http://www.w3.org/2001/XMLSchema',
    'xmlns:s': 'urn:shop',
  };
  return tag(
    'definitions',
    { targetNamespace, 'xmlns:tns': targetNamespace, ...namespaces },
    ...children.map((xml) => `\n${xml}`),
  );
}

/** The aliases of both properties for the messages of a process's operations. */
const aliasesOf = (process: string, ...messages: string[]): string[] =>
  messages.flatMap((message) =>
    ['region', 'number'].map((property) =>
      tag(
        'v:propertyAlias',
        {
          propertyName: `tns:${property}`,
          messageType: `m:${message}`,
          part: 'parameters',
          'xmlns:m': namespaceOf(process),
        },
        tag('v:query', { 'xmlns:ns': namespaceOf(process) }, `\n  /ns:${message}/s:Order/s:${property}\n`),
      ),
    ),
  );

export const PROPERTIES = wsdlXml(
  PROJECT,
  tag('v:property', { name: 'region', type: 'xsd:string' }),
  tag('v:property', { name: 'number', type: 'xsd:long' }),
  ...aliasesOf('Sales', 'start', 'endResponse'),
  ...aliasesOf('Warehouse', 'start', 'shippedResponse', 'retired'),
  tag('v:propertyAlias', { propertyName: 'tns:number', element: 's:Order' }, tag('v:query', {}, '/s:Order/s:number')),
);
const KEYS = { order: ['region', 'number'] };

/** Sales takes an order and calls Warehouse, which a user completes; the answer finds its order by a key of two properties. */
export const shop = (): ProjectFiles => ({
  'project_properties.wsdl': PROPERTIES,
  'processes/Sales.bpmn': processXml('Sales', KEYS, [
    exchange('startEvent', 'ordered', 60, [uses('Output', { order: true }), defines('start')]),
    exchange('intermediateThrowEvent', 'request', 180, [uses('Input', { order: false }), calls('requested')]),
    exchange('intermediateCatchEvent', 'answer', 300, [uses('Output', { order: false }), calls('shipped')]),
    exchange('endEvent', 'done', 420, [defines('end')]),
    chain('ordered', 'request', 'answer', 'done'),
  ]),
  'processes/Warehouse.bpmn': processXml('Warehouse', KEYS, [
    exchange('startEvent', 'requested', 60, [uses('Output', { order: true }), defines('start')]),
    node('userTask', 'pack', placed(180, 100)),
    node(
      'scriptTask',
      'stamp',
      placed(300, 100),
      copy(
        'Output',
        "concat('sent to ', bpmn:getDataObject('order')/s:region)",
        "bpmn:getDataObject('order')/s:status",
      ),
    ),
    exchange('endEvent', 'shipped', 420, [uses('Input', { order: false }), defines('shipped')]),
    chain('requested', 'pack', 'stamp', 'shipped'),
  ]),
});

export const orderXml = (region: string, number: string, more = ''): string =>
  `<start xmlns="${namespaceOf('Sales')}"><Order xmlns="urn:shop"><region>${escapeXml(region)}</region><number>${number}</number>${more}</Order></start>`;
