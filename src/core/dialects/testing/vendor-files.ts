import { bpmn, extension, flows } from '../../bpmn/testing/bpmn.ts';

/** A process `p` that starts, does `steps` (whose ids are `ids`) and ends. */
const process = (steps: string, ids: string[], inner = ''): string =>
  `<process id="p">${inner}<startEvent id="s"/>${steps}<endEvent id="e"/>${flows('s', ...ids, 'e')}</process>`;

const property = (id: string, paths: Record<string, string>): string =>
  `<correlationProperty id="${id}">${Object.entries(paths)
    .map(
      ([message, path]) =>
        `<correlationPropertyRetrievalExpression messageRef="${message}"><messagePath>${path}</messagePath></correlationPropertyRetrievalExpression>`,
    )
    .join('')}</correlationProperty>`;

export const CAMUNDA_8 = bpmn(
  `<message id="paid" name="Paid">${extension('<z:subscription correlationKey="=order.id"/>')}</message>
  ${process(
    `<receiveTask id="wait" messageRef="paid">
      ${extension('<z:ioMapping><z:output source="=amount" target="order.paid"/></z:ioMapping>')}
    </receiveTask>
    <task id="pack"><multiInstanceLoopCharacteristics>
      ${extension('<z:loopCharacteristics inputCollection="=lines" inputElement="line"/>')}
    </multiInstanceLoopCharacteristics></task>
    <scriptTask id="sum">${extension('<z:script expression="=order.paid * 2" resultVariable="twice"/>')}</scriptTask>`,
    ['wait', 'pack', 'sum'],
  )}`,
  { z: 'http://camunda.org/schema/zeebe/1.0' },
);

export const FLOWABLE = bpmn(
  process(
    `<intermediateCatchEvent id="wait">${extension(`<f:eventType>Paid</f:eventType>
      <f:eventCorrelationParameter name="id" type="integer" value="\${order.id}"/>
      <f:eventCorrelationParameter name="shop" value="north"/>
      <f:eventOutParameter source="amount" target="paid"/>`)}</intermediateCatchEvent>
    <task id="pack"><multiInstanceLoopCharacteristics f:collection="\${lines}" f:elementVariable="line"/></task>`,
    ['wait', 'pack'],
  ),
  { f: 'http://flowable.org/bpmn' },
);

export const KOGITO = bpmn(
  `<message id="paid" name="Paid"/>${property('id', { paid: 'id' })}
  <collaboration id="c"><correlationKey id="Order"><correlationPropertyRef>id</correlationPropertyRef></correlationKey></collaboration>
  ${process(
    `<intermediateCatchEvent id="wait"><dataOutput id="out"/>
      <dataOutputAssociation><sourceRef>out</sourceRef><targetRef>payment</targetRef></dataOutputAssociation>
      <messageEventDefinition messageRef="paid"/>
    </intermediateCatchEvent>`,
    ['wait'],
    `<property id="payment"/><correlationSubscription correlationKeyRef="Order">
      <correlationPropertyBinding correlationPropertyRef="id"><dataPath>order.id</dataPath></correlationPropertyBinding>
    </correlationSubscription>`,
  )}`,
  { drools: 'http://www.jboss.org/drools' },
);

export const SPIFFWORKFLOW = bpmn(
  `<message id="ask" name="Ask">${extension(`<w:messagePayload>{"ref": order['id'], "urgent": True}</w:messagePayload>`)}</message>
  <message id="paid" name="Paid">${extension('<w:messageVariable>payment</w:messageVariable>')}</message>
  ${property('id', { ask: 'ref', paid: 'id' })}
  <collaboration id="c"><correlationKey name="Order"><correlationPropertyRef>id</correlationPropertyRef></correlationKey></collaboration>
  ${process('<sendTask id="send" messageRef="ask"/><receiveTask id="wait" messageRef="paid"/>', ['send', 'wait'])}`,
  { w: 'http://spiffworkflow.org/bpmn/schema/1.0/core' },
);
