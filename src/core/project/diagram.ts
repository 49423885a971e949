import type { Expression } from '../expressions/expression.ts';
import type { Alias } from './catalogue.ts';

/** One `.bpmn` file as plain data: what it means, without how it is drawn. */
export interface Diagram {
  file: string;
  processes: Process[];
  pools: Pool[];
  messageFlows: MessageFlow[];
  /** Names of the `bpmn:message` and `bpmn:signal` elements, used or not. */
  messages: string[];
  signals: string[];
  hasLayout: boolean;
  /** The line in the file of each process, flow node and flow, by id. */
  lines: Map<string, number>;
}

export interface Container {
  nodes: FlowNode[];
  flows: SequenceFlow[];
  /** Names of the data objects and properties declared here. Each is a variable of this scope. */
  variables: string[];
}

export interface Process extends Container {
  id: string;
  /** Its own name, else its pool's; empty without either. */
  name: string;
}

export interface Pool {
  id: string;
  name: string;
  /** Absent for a pool that stands for the outside. */
  process?: string;
}

export interface SequenceFlow {
  id: string;
  name: string;
  source: string;
  target: string;
  condition?: Condition;
}

/** Text as the file has it. `readCondition` turns it into FEEL where that is possible. */
export interface Condition {
  text: string;
  /** The `language` attribute, else the file's `expressionLanguage` where one is written. */
  language?: string;
}

export interface MessageFlow {
  id: string;
  name: string;
  source: MessageFlowEnd;
  target: MessageFlowEnd;
}

export interface MessageFlowEnd {
  /** A flow node or a pool. */
  element: string;
  /** Absent for a pool without a process: the outside. */
  process?: string;
}

export const TASK_TYPES = [
  'task',
  'userTask',
  'manualTask',
  'serviceTask',
  'scriptTask',
  'businessRuleTask',
  'sendTask',
  'receiveTask',
] as const;
export const SUBPROCESS_TYPES = ['subProcess', 'adHocSubProcess', 'transaction'] as const;
export const EVENT_TYPES = [
  'startEvent',
  'intermediateCatchEvent',
  'boundaryEvent',
  'intermediateThrowEvent',
  'endEvent',
] as const;
export const GATEWAY_TYPES = [
  'exclusiveGateway',
  'parallelGateway',
  'inclusiveGateway',
  'eventBasedGateway',
  'complexGateway',
] as const;

export type NodeType =
  | (typeof TASK_TYPES | typeof SUBPROCESS_TYPES | typeof EVENT_TYPES | typeof GATEWAY_TYPES)[number]
  | 'callActivity';

export interface FlowNode {
  id: string;
  type: NodeType;
  name: string;
  documentation?: string;
  /** An event's definitions. A send or receive task has its message here too, always exactly one. */
  events: EventDefinition[];
  correlations: Correlation[];
  assignments: Assignment[];
  payload?: OutgoingPayload;
  reply?: Expression;
  /** ISO 8601 time that a task takes. */
  duration?: string;
  conversation?: string;
  loop?: StandardLoop | MultiInstance;
  defaultFlow?: string;
  /** Subprocesses. */
  content?: Container;
  triggeredByEvent?: boolean;
  /** Boundary events. */
  attachedTo?: string;
  /** Boundary and start events: set when they do not interrupt. */
  nonInterrupting?: boolean;
  /** Catch events that need all their definitions, and parallel event-based gateways. */
  parallel?: boolean;
  /** Receive tasks and event-based gateways that start their process. */
  instantiate?: boolean;
  /** A compensation boundary event's associated activity. */
  compensationHandler?: string;
  forCompensation?: boolean;
  /** Call activities: a process id, or the id of a global task when `callsGlobalTask` is set. */
  calledElement?: string;
  callsGlobalTask?: boolean;
  script?: { text: string; format?: string };
  /** Complex gateways. */
  activationCondition?: Condition;
  adHoc?: AdHoc;
  /** Absent when 1. */
  startQuantity?: number;
  completionQuantity?: number;
}

export type EventDefinition =
  /** `name` is that of the `bpmn:message` or `bpmn:signal` (its id when it has none); absent until one is chosen. */
  | { kind: 'message' | 'signal'; name?: string }
  /** `value` is ISO 8601, or FEEL after a `=`. */
  | { kind: 'timer'; timer?: 'date' | 'duration' | 'cycle'; value?: string }
  /** `code` is the error's or escalation's code, else its name, else its id. A catch without one takes any. */
  | { kind: 'error' | 'escalation'; code?: string }
  | { kind: 'conditional'; condition?: Condition }
  | { kind: 'link'; name: string }
  | { kind: 'compensate'; activity?: string; waitForCompletion: boolean }
  | { kind: 'terminate' | 'cancel' };

export const CORRELATION_MODES = ['initiate', 'match', 'join', 'data'] as const;
export type CorrelationMode = (typeof CORRELATION_MODES)[number];

export interface Correlation {
  key: string;
  mode: CorrelationMode;
  /** Service tasks; `input` when absent. */
  on?: 'input' | 'output' | 'both';
  scope?: 'process';
  /** These replace the message's aliases for this element. */
  aliases: Alias[];
  /** The instance's side of a `data` key. */
  bindings: Alias[];
}

export interface Assignment {
  variable: string;
  expression: Expression;
  local?: boolean;
}

export interface OutgoingPayload {
  expression?: Expression;
  headers?: Expression;
  correlationId?: Expression;
}

export interface StandardLoop {
  kind: 'standard';
  condition?: Condition;
  testBefore: boolean;
  maximum?: number;
}

export interface MultiInstance {
  kind: 'multiInstance';
  sequential: boolean;
  cardinality?: Condition;
  forEach?: { in: Expression; as: string };
  completionCondition?: Condition;
}

export interface AdHoc {
  sequential: boolean;
  completionCondition?: Condition;
  cancelRemaining: boolean;
}
