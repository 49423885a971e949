import type { BpmnElement } from '../../../bpmn/element.ts';
import { allWithin, is } from '../../../bpmn/moddle.ts';
import { eventDefinitionsOf, nameOf } from '../../../bpmn/read/events.ts';
import { definitionOf } from '../../../project/catalogue.ts';
import { contractsOf } from '../../bpel/contracts.ts';
import type { Lifting, Site } from '../../lifting.ts';
import type { Exchange } from '../exchanges.ts';
import type { OracleProcess } from '../extensions.ts';
import { liftAssociations } from './associations.ts';
import { copiesOf } from './declarations.ts';
import { type Envelope, envelopeOf, outlineOf, markAlias } from './envelope.ts';
import { Fields, MOST_FIELDS } from './fields.ts';
import { referencesIn, wholeReference } from './references.ts';
import { sampleOf } from './xml-values.ts';

/** Data associations become assignments and payloads, so that what a process receives reaches what it sends. */
export function liftData(lifting: Lifting, processes: OracleProcess[], exchanges: Map<BpmnElement, Exchange>): void {
  const contracts = contractsOf(lifting);
  const nodes = processes.flatMap((process) => process.nodes);
  const envelopes = new Map(
    nodes.map(({ element }) => [element, envelopeOf(element, exchanges.get(element), contracts.wsdl)]),
  );
  const fields = new Fields();
  for (const envelope of envelopes.values())
    for (const { expression } of contracts.aliasesOf(envelope?.subject)) markAlias(fields, envelope!, expression);
  markReferences(fields, processes);

  const calls = Map.groupBy(
    nodes.map(({ element }) => element).filter(({ calledElement }) => calledElement),
    ({ calledElement }) => calledElement!.split(':').at(-1),
  );
  for (const process of processes) {
    const callers = calls.get(process.element.id) ?? [];
    for (const site of process.nodes) {
      const envelope = envelopes.get(site.element);
      liftAssociations(lifting, site, { fields, envelope, callers });
      if (envelope) addSample(lifting, site, envelope, fields);
    }
  }
  const { file } = processes[0]!;
  if (fields.isFull) lifting.notLifted(file, `The project uses more than ${MOST_FIELDS} fields; some are not carried.`);
  const text =
    'Data objects hold the fields that an alias, condition or association uses. Other fields of a message are not passed on.';
  lifting.note(file, 'info', 'lifted-data', text);
}

function markReferences(fields: Fields, processes: OracleProcess[]): void {
  const expressions = processes
    .flatMap(({ element }) => allWithin(element))
    .filter((one) => is(one, 'bpmn:Expression'));
  for (const { type, steps, rest } of expressions.flatMap(referencesIn)) {
    const field = type && fields.at(type, steps);
    if (!field || steps.length === 0) continue;
    // XPath converts text as a comparison needs it, and FEEL never does.
    if (/^\s*(?:[<>*+]|!?=\s*-?\d|- )/.test(rest)) field.as = 'number';
    else if (/^\s*!?=\s*(?:true|false)\b/.test(rest)) field.as = 'boolean';
  }
  const copies = processes
    .flatMap(({ nodes }) => nodes)
    .flatMap(({ element }) => [
      ...copiesOf(element.dataInputAssociations),
      ...copiesOf(element.dataOutputAssociations),
    ]);
  fields.follow(
    copies.flatMap((copy) => {
      const [from, to] = [wholeReference(copy.from), wholeReference(copy.to)];
      return from?.type && to?.type
        ? [{ from: fields.at(from.type, from.steps), to: fields.at(to.type, to.steps) }]
        : [];
    }),
  );
}

/** Oracle's messages are namespaced XML that nobody could type from memory. */
function addSample(lifting: Lifting, { element }: Site, envelope: Envelope, fields: Fields): void {
  const [event] = eventDefinitionsOf(element);
  const name = nameOf(event?.messageRef ?? event?.signalRef);
  if (!name) return;
  const { samples } = definitionOf(lifting.catalogue, event!.messageRef ? 'message' : 'signal', name);
  if (samples.length === 0) samples.push(sampleOf(outlineOf(envelope, fields, () => '1')));
}
