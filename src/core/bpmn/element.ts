type Fields<Name extends string, Type> = Partial<Record<Name, Type>>;

type TextField =
  | ('id' | 'name' | 'text' | 'body' | 'language' | 'expressionLanguage' | 'targetNamespace' | 'namespace')
  | ('errorCode' | 'escalationCode' | 'calledElement' | 'script' | 'scriptFormat' | 'scriptLanguage' | 'ordering')
  | ('eventGatewayType' | 'structureRef' | 'exported' | 'runsAs')
  | ('key' | 'mode' | 'on' | 'scope' | 'property' | 'expression' | 'headers' | 'correlationId' | 'variable')
  | ('local' | 'value' | 'in' | 'as');

type FlagField =
  | ('isExecutable' | 'triggeredByEvent' | 'cancelActivity' | 'isInterrupting' | 'parallelMultiple' | 'instantiate')
  | ('isForCompensation' | 'waitForCompletion' | 'testBefore' | 'isSequential' | 'cancelRemainingInstances')
  | ('isExpanded' | 'isHorizontal' | 'isMarkerVisible');

type NumberField = 'startQuantity' | 'completionQuantity' | 'loopMaximum' | 'x' | 'y' | 'width' | 'height';

type ElementField =
  | ('extensionElements' | 'sourceRef' | 'targetRef' | 'processRef' | 'attachedToRef' | 'default' | 'activityRef')
  | ('messageRef' | 'signalRef' | 'errorRef' | 'escalationRef' | 'operationRef' | 'inMessageRef' | 'outMessageRef')
  | ('conditionExpression' | 'condition' | 'activationCondition' | 'completionCondition' | 'loopCondition')
  | ('loopCharacteristics' | 'loopCardinality' | 'timeDate' | 'timeDuration' | 'timeCycle' | 'target')
  | ('messagePath' | 'dataPath' | 'correlationKeyRef' | 'type' | 'dataObjectRef' | 'childLaneSet')
  | ('plane' | 'bpmnElement' | 'bounds' | 'label');

type ListField =
  | ('rootElements' | 'imports' | 'diagrams' | 'planeElement' | 'waypoint' | 'documentation' | 'values')
  | ('flowElements' | 'artifacts' | 'properties' | 'laneSets' | 'lanes' | 'flowNodeRef' | 'incoming' | 'outgoing')
  | ('eventDefinitions' | 'eventDefinitionRef' | 'dataInputAssociations' | 'dataOutputAssociations')
  | ('participants' | 'messageFlows' | 'conversations' | 'participantRef' | 'messageFlowRefs' | 'correlationKeys')
  | ('correlationSubscriptions' | 'correlationPropertyBinding' | 'correlationPropertyRetrievalExpression')
  | ('aliases' | 'bindings');

/** An object of bpmn-moddle's tree, with the fields that this product uses. */
export interface BpmnElement
  extends
    Fields<TextField, string>,
    Fields<FlagField, boolean>,
    Fields<NumberField, number>,
    Fields<ElementField, BpmnElement>,
    Fields<ListField, BpmnElement[]> {
  /** A list in a key, one element in a binding. */
  correlationPropertyRef?: BpmnElement | BpmnElement[];
  $parent?: BpmnElement;
  readonly $type: string;
  readonly $model: Moddle;
  readonly $descriptor: Descriptor;
  /** Attributes that the model does not know, by name as written. Other vendors' elements have none. */
  readonly $attrs?: Record<string, string>;
  $instanceOf(type: string): boolean;
  get(property: string): unknown;
  set(property: string, value: unknown): void;
}

export interface Descriptor {
  $pkg?: { xml?: { tagAlias?: string } };
  name: string;
  ns: { prefix: string; localName: string };
  /** Another vendor's element, which has no properties. */
  isGeneric?: boolean;
  properties?: Property[];
  propertiesByName?: Record<string, Property>;
  bodyProperty?: Property;
}

export interface Property {
  name: string;
  ns: { name: string; prefix: string; localName: string };
  type: string;
  default?: unknown;
  /** False when another package adds it, so that it is written with that package's prefix. */
  inherited?: boolean;
  isAttr?: boolean;
  isBody?: boolean;
  isMany?: boolean;
  isReference?: boolean;
  isVirtual?: boolean;
  xml?: { serialize?: string };
}

interface ModdlePackage {
  uri: string;
  prefix: string;
  xml?: { tagAlias?: string; typePrefix?: string };
}

export interface Moddle {
  registry: { typeMap: Record<string, unknown> };
  /** Only in a modeler. */
  ids?: { claim(id: string, element: unknown): void };
  create(type: string, properties?: object): BpmnElement;
  createAny(name: string, uri: string): BpmnElement;
  getPackage(uriOrPrefix: string): ModdlePackage | undefined;
  getType(type: string): { hasType(type: string): boolean };
}
