import type { EventDefinition, FlowNode, NodeType } from '../../project/diagram.ts';
import { isThrowing } from '../../project/elements.ts';
import { adHocSubprocess } from './ad-hoc-subprocess.ts';
import type { Behavior } from './behavior.ts';
import { boundaryEvent } from './boundary-event.ts';
import { callActivity } from './call-activity.ts';
import { cancelEnd } from './cancel-end.ts';
import { catchEvent } from './catch-event.ts';
import { compensationThrow } from './compensation-throw.ts';
import { complexGateway } from './complex-gateway.ts';
import { errorEnd } from './error-end.ts';
import { escalationThrow } from './escalation-throw.ts';
import { eventBasedGateway } from './event-based-gateway.ts';
import { exclusiveGateway } from './exclusive-gateway.ts';
import { inclusiveGateway } from './inclusive-gateway.ts';
import { linkCatch, linkThrow } from './link.ts';
import { parallelGateway } from './parallel-gateway.ts';
import { scriptTask } from './script-task.ts';
import { sendTask } from './send-task.ts';
import { serviceTask } from './service-task.ts';
import { startEvent } from './start-event.ts';
import { subprocess } from './subprocess.ts';
import { task } from './task.ts';
import { terminateEnd } from './terminate-end.ts';
import { throwEvent } from './throw-event.ts';
import { userTask } from './user-task.ts';

const BY_TYPE: Record<NodeType, Behavior> = {
  task,
  manualTask: task,
  businessRuleTask: task,
  userTask,
  serviceTask,
  scriptTask,
  sendTask,
  receiveTask: catchEvent,
  subProcess: subprocess,
  transaction: subprocess,
  adHocSubProcess: adHocSubprocess,
  callActivity,
  startEvent,
  intermediateCatchEvent: catchEvent,
  boundaryEvent,
  intermediateThrowEvent: throwEvent,
  endEvent: throwEvent,
  exclusiveGateway,
  parallelGateway,
  inclusiveGateway,
  eventBasedGateway,
  complexGateway,
};

/** An event with several definitions sends its messages and signals, and then does the first of these that it has. */
const BY_RESULT: [EventDefinition['kind'], Behavior][] = [
  ['terminate', terminateEnd],
  ['error', errorEnd],
  ['cancel', cancelEnd],
  ['compensate', compensationThrow],
  ['escalation', escalationThrow],
  ['link', linkThrow],
];

export function behaviorOf(element: FlowNode): Behavior {
  if (element.callsGlobalTask) return task;
  if (element.type === 'intermediateCatchEvent' && element.events[0]?.kind === 'link') return linkCatch;
  const result = isThrowing(element) && BY_RESULT.find(([kind]) => element.events.some((event) => event.kind === kind));
  return result ? result[1] : BY_TYPE[element.type];
}
