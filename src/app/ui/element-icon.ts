import {
  ArrowBigRight,
  ChevronsUp,
  Circle,
  CircleDot,
  CircleStop,
  CircleX,
  Clock,
  Diamond,
  Hand,
  Inbox,
  ListChecks,
  type LucideIcon,
  Mail,
  Pentagon,
  Radio,
  RectangleHorizontal,
  Rewind,
  ScrollText,
  Send,
  Settings,
  SquareArrowOutUpRight,
  SquarePlus,
  Table,
  User,
  Zap,
} from 'lucide-react';
import type { EventDefinition, FlowNode, NodeType } from '../../core/project/diagram.ts';
import { capitalized } from '../../core/wording.ts';

const NODES: Record<NodeType, { label: string; icon: LucideIcon }> = {
  task: { label: 'task', icon: RectangleHorizontal },
  userTask: { label: 'user task', icon: User },
  manualTask: { label: 'manual task', icon: Hand },
  serviceTask: { label: 'service task', icon: Settings },
  scriptTask: { label: 'script task', icon: ScrollText },
  businessRuleTask: { label: 'business rule task', icon: Table },
  sendTask: { label: 'send task', icon: Send },
  receiveTask: { label: 'receive task', icon: Inbox },
  subProcess: { label: 'subprocess', icon: SquarePlus },
  adHocSubProcess: { label: 'ad-hoc subprocess', icon: SquarePlus },
  transaction: { label: 'transaction', icon: SquarePlus },
  callActivity: { label: 'call activity', icon: SquareArrowOutUpRight },
  startEvent: { label: 'start event', icon: Circle },
  intermediateCatchEvent: { label: 'catch event', icon: CircleDot },
  boundaryEvent: { label: 'boundary event', icon: CircleDot },
  intermediateThrowEvent: { label: 'throw event', icon: CircleDot },
  endEvent: { label: 'end event', icon: CircleStop },
  exclusiveGateway: { label: 'exclusive gateway', icon: Diamond },
  parallelGateway: { label: 'parallel gateway', icon: Diamond },
  inclusiveGateway: { label: 'inclusive gateway', icon: Diamond },
  eventBasedGateway: { label: 'event-based gateway', icon: Diamond },
  complexGateway: { label: 'complex gateway', icon: Diamond },
};

export const EVENT_ICONS: Record<EventDefinition['kind'] | 'multiple', LucideIcon> = {
  message: Mail,
  signal: Radio,
  timer: Clock,
  error: Zap,
  escalation: ChevronsUp,
  conditional: ListChecks,
  link: ArrowBigRight,
  compensate: Rewind,
  terminate: CircleStop,
  cancel: CircleX,
  multiple: Pentagon,
};

type Shape = Pick<FlowNode, 'type' | 'events' | 'triggeredByEvent'>;

function triggerOf({ type, events }: Shape): keyof typeof EVENT_ICONS | undefined {
  if (!type.endsWith('Event')) return undefined;
  return events.length > 1 ? 'multiple' : events[0]?.kind;
}

export function elementIcon(node: Shape): LucideIcon {
  const trigger = triggerOf(node);
  return trigger ? EVENT_ICONS[trigger] : NODES[node.type].icon;
}

/** "Message start event", "Receive task". */
export function elementTypeLabel(node: Shape): string {
  const label = `${node.triggeredByEvent ? 'event' : (triggerOf(node) ?? '')} ${NODES[node.type].label}`.trim();
  return capitalized(label);
}
