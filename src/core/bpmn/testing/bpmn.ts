const NAMESPACES = {
  xmlns: 'http://www.omg.org/spec/BPMN/20100524/MODEL',
  'xmlns:xsi': 'http://www.w3.org/2001/XMLSchema-instance',
  'xmlns:bpmndi': 'http://www.omg.org/spec/BPMN/20100524/DI',
  'xmlns:dc': 'http://www.omg.org/spec/DD/20100524/DC',
  'xmlns:tns': 'urn:shop',
};

/** A file as another tool might write it. Its content starts on line 3. */
export function bpmn(content: string, prefixes: Record<string, string> = {}): string {
  const declared = [...Object.entries(NAMESPACES), ...Object.entries(prefixes).map(([p, uri]) => [`xmlns:${p}`, uri])];
  const attributes = declared.map(([name, uri]) => `${name}="${uri}"`).join(' ');
  return `<?xml version="1.0" encoding="UTF-8"?>
<definitions ${attributes} id="definitions" targetNamespace="urn:shop">
${content.trim()}
</definitions>
`;
}

/** Sequence flows from each node to the next. */
export const flows = (...ids: string[]): string =>
  ids
    .slice(1)
    .map((id, at) => `<sequenceFlow id="${ids[at]}-${id}" sourceRef="${ids[at]}" targetRef="${id}"/>`)
    .join('');

export const extension = (content: string): string => `<extensionElements>${content}</extensionElements>`;

/** A process that an order starts and that waits for its invoice, in the standard's own correlation elements. */
export const STANDARD_ORDER = bpmn(`
<itemDefinition id="number" structureRef="xsd:long"/>
<message id="order" name="Order"/>
<message id="invoice" name="Invoice"/>
<correlationProperty id="po" name="PO number" type="tns:number">
  <correlationPropertyRetrievalExpression messageRef="tns:order"><messagePath>number</messagePath></correlationPropertyRetrievalExpression>
  <correlationPropertyRetrievalExpression messageRef="tns:invoice"><messagePath>order.number</messagePath></correlationPropertyRetrievalExpression>
</correlationProperty>
<collaboration id="trade">
  <correlationKey id="PO" name="Purchase order"><correlationPropertyRef>tns:po</correlationPropertyRef></correlationKey>
</collaboration>
<process id="Sales">
  <startEvent id="ordered" name="Ordered"><messageEventDefinition messageRef="tns:order"/></startEvent>
  <receiveTask id="wait" name="Await invoice" messageRef="tns:invoice"/>
  <endEvent id="done"/>
  ${flows('ordered', 'wait', 'done')}
</process>`);
