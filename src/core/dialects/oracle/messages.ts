import type { BpmnElement } from '../../bpmn/element.ts';
import { is } from '../../bpmn/moddle.ts';
import { eventDefinitionsOf, kindOf } from '../../bpmn/read/events.ts';
import { writeElement } from '../../bpmn/write-element.ts';
import { definitionOf, definitionsOf } from '../../project/catalogue.ts';
import type { MessageRef } from '../../project/elements.ts';
import { contractsOf } from '../bpel/contracts.ts';
import { clarkOf, type QName } from '../bpel/qname.ts';
import { isReceiver, type Lifting, type Site } from '../lifting.ts';
import { argumentsOf } from './data/declarations.ts';
import type { Exchange } from './exchanges.ts';
import { extensionNamed, quoted, said } from './extensions.ts';

/** Names what each node sends or receives, and gives that message or signal its aliases. */
export function liftMessages(lifting: Lifting, nodes: Site[], exchanges: Map<BpmnElement, Exchange>): void {
  const contracts = contractsOf(lifting);
  const names = contracts.messageNames([...exchanges.values()].map(({ message }) => message));

  function lift({ file, element }: Site, message: MessageRef, subject: QName | undefined): void {
    writeElement(element, { events: [message] });
    // Oracle names a service there, which reading reported as a message that does not exist.
    const unresolved = lifting.notes.findIndex(
      (note) => note.file === file && note.element === element.id && note.text.startsWith('messageRef='),
    );
    if (unresolved !== -1) lifting.notes.splice(unresolved, 1);
    contracts.liftAliases(subject, message);
    const definition = definitionOf(lifting.catalogue, message.kind, message.name);
    const listed = definitionsOf(lifting.catalogue, message.kind);
    if (!listed.includes(definition)) listed.push({ ...definition, format: 'xml', origin: file });
  }

  for (const site of nodes) {
    const { element } = site;
    const exchange = exchanges.get(element);
    const [event, ...others] = eventDefinitionsOf(element);
    if (others.length > 0)
      lifting.notLifted(site, `${quoted(element)} has several event definitions; name their messages.`);
    else if (event && kindOf(event) === 'signal') {
      const name = said(extensionNamed(event, 'eventRef'), 'name');
      if (name) lift(site, { kind: 'signal', name }, argumentsOf(element)[0]?.type.name);
      else if (!event.signalRef) lifting.notLifted(site, `${quoted(element)} names no event. Choose its signal.`);
    } else if (exchange && is(element, 'bpmn:ServiceTask')) {
      const text = `${quoted(element)} calls ${exchange.partner ?? 'a service'} and waits for the answer. Here a service task sends no message: give it a reply to simulate that answer.`;
      lifting.note(site, 'info', 'not-lifted', text);
    } else if (exchange && event) {
      const { message, conversation, partner } = exchange;
      const name = names.get(clarkOf(message))!;
      lift(site, { kind: 'message', name }, message);
      lifting.write(site, { conversation });
      const { conversations } = lifting.catalogue;
      if (conversation && !conversations.includes(conversation)) conversations.push(conversation);
      const [verb, toward] = isReceiver(element) ? ['receives', 'from'] : ['sends', 'to'];
      const text = `${quoted(element)} ${verb} "${name}"${partner ? ` ${toward} ${partner}` : ''}.`;
      lifting.note(site, 'info', 'lifted-message', text);
    }
  }
}
