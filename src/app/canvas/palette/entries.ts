import type { BpmnModeler, Shape } from '../services.ts';

export interface Tool {
  /** As bpmn-js reports it while the tool is active. */
  tool: string;
  label: string;
  icon: string;
  activate(modeler: BpmnModeler, event: Event): void;
}

export interface Stencil {
  label: string;
  icon: string;
  type: string;
  eventDefinitionType?: string;
  isExpanded?: boolean;
}

export const TOOLS: Tool[] = [
  {
    tool: 'hand',
    label: 'Hand tool',
    icon: 'hand-tool',
    activate: (modeler, event) => modeler.get('handTool').activateHand(event),
  },
  {
    tool: 'lasso',
    label: 'Lasso tool',
    icon: 'lasso-tool',
    activate: (modeler, event) => modeler.get('lassoTool').activateSelection(event),
  },
  {
    tool: 'space',
    label: 'Space tool',
    icon: 'space-tool',
    activate: (modeler, event) => modeler.get('spaceTool').activateSelection(event),
  },
  {
    tool: 'global-connect',
    label: 'Connect tool',
    icon: 'connection-multi',
    activate: (modeler, event) => modeler.get('globalConnect').start(event),
  },
];

const message = { eventDefinitionType: 'bpmn:MessageEventDefinition' };

export const STENCILS: Stencil[] = [
  { label: 'Start event', icon: 'start-event-none', type: 'bpmn:StartEvent' },
  { label: 'Message start event', icon: 'start-event-message', type: 'bpmn:StartEvent', ...message },
  {
    label: 'Message catch event',
    icon: 'intermediate-event-catch-message',
    type: 'bpmn:IntermediateCatchEvent',
    ...message,
  },
  {
    label: 'Message throw event',
    icon: 'intermediate-event-throw-message',
    type: 'bpmn:IntermediateThrowEvent',
    ...message,
  },
  { label: 'Intermediate or boundary event', icon: 'intermediate-event-none', type: 'bpmn:IntermediateThrowEvent' },
  {
    label: 'Timer event',
    icon: 'intermediate-event-catch-timer',
    type: 'bpmn:IntermediateCatchEvent',
    eventDefinitionType: 'bpmn:TimerEventDefinition',
  },
  { label: 'Message end event', icon: 'end-event-message', type: 'bpmn:EndEvent', ...message },
  { label: 'End event', icon: 'end-event-none', type: 'bpmn:EndEvent' },
  { label: 'Gateway', icon: 'gateway-none', type: 'bpmn:ExclusiveGateway' },
  { label: 'Task', icon: 'task', type: 'bpmn:Task' },
  { label: 'User task', icon: 'user-task', type: 'bpmn:UserTask' },
  { label: 'Service task', icon: 'service-task', type: 'bpmn:ServiceTask' },
  { label: 'Send task', icon: 'send-task', type: 'bpmn:SendTask' },
  { label: 'Receive task', icon: 'receive-task', type: 'bpmn:ReceiveTask' },
  { label: 'Subprocess', icon: 'subprocess-expanded', type: 'bpmn:SubProcess', isExpanded: true },
  { label: 'Group', icon: 'group', type: 'bpmn:Group' },
  { label: 'Pool', icon: 'participant', type: 'bpmn:Participant', isExpanded: true },
  { label: 'Empty pool', icon: 'lane', type: 'bpmn:Participant', isExpanded: false },
  { label: 'Data object', icon: 'data-object', type: 'bpmn:DataObjectReference' },
  { label: 'Data store', icon: 'data-store', type: 'bpmn:DataStoreReference' },
];

export function shapeOf(modeler: BpmnModeler, { type, eventDefinitionType, isExpanded }: Stencil): Shape {
  const factory = modeler.get('elementFactory');
  // As a plain shape, a pool would have no process, and so could hold nothing.
  if (type === 'bpmn:Participant') return factory.createParticipantShape(isExpanded);
  return factory.createShape({ type, eventDefinitionType, isExpanded } as Partial<Shape>);
}
