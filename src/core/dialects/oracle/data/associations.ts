import type { BpmnElement } from '../../../bpmn/element.ts';
import { is } from '../../../bpmn/moddle.ts';
import { type Expression, feel } from '../../../expressions/expression.ts';
import type { Assignment } from '../../../project/diagram.ts';
import { feelName, fieldPath } from '../../../values/field-path.ts';
import type { QName } from '../../bpel/qname.ts';
import { isReceiver, type Lifting, type Site } from '../../lifting.ts';
import { quoted } from '../extensions.ts';
import { type Copy, copiesOf } from './declarations.ts';
import { type Envelope, outlineOf } from './envelope.ts';
import type { Fields } from './fields.ts';
import { pathFrom, readValue, type Reference, referencesIn, wholeReference } from './references.ts';
import { readerOf, writerOf } from './xml-values.ts';

interface Surroundings {
  fields: Fields;
  envelope: Envelope | undefined;
  /** The call activities that start the node's process. */
  callers: BpmnElement[];
}

interface Translated {
  to: Reference;
  value: string;
}

/** One node's data associations. Those that cannot be read stay in the file, and are listed. */
export function liftAssociations(lifting: Lifting, site: Site, { fields, envelope, callers }: Surroundings): void {
  const { element } = site;
  const skipped: Copy[] = [];
  const translate = (copies: Copy[], rootOf?: (name: string) => string | undefined): Translated[] =>
    copies.flatMap((copy) => {
      const [to, value] = [wholeReference(copy.to), readValue(copy.from.body!, rootOf)];
      if (to && value && copy.operation === 'copy') return [{ to, value }];
      skipped.push(copy);
      return [];
    });
  const [inputs, outputs] = [copiesOf(element.dataInputAssociations), copiesOf(element.dataOutputAssociations)];
  const assignments: Assignment[] = [];

  if (envelope && !isReceiver(element)) {
    const given = translate(inputs);
    const outline = outlineOf(envelope, fields, (argument, steps) => valueAt(given, argument, steps));
    lifting.write(site, { payload: { expression: feel(writerOf(outline)) } });
  } else if (is(element, 'bpmn:EndEvent')) assignments.push(...translate(inputs).map(assignmentOf));
  else if (!is(element, 'bpmn:CallActivity')) skipped.push(...inputs);

  const readers = new Map<string, Expression>();
  if (envelope && isReceiver(element))
    for (const { name, path, type } of envelope.arguments) readers.set(name, readerOf(path, fields.at(type)));
  const rootOf = (name: string): string | undefined => {
    if (readers.has(name)) return feelName(name);
    if (is(element, 'bpmn:CallActivity')) return fieldPath('payload', name);
    return is(element, 'bpmn:StartEvent') && !envelope ? passedAs(callers, name) : undefined;
  };
  for (const copy of outputs) {
    const [from, to] = [wholeReference(copy.from), wholeReference(copy.to)];
    const reader = from?.kind === 'Output' && from.steps.length === 0 && readers.get(from.name);
    if (reader && to?.steps.length === 0 && copy.operation === 'copy')
      assignments.push({ variable: to.name, expression: reader });
    else {
      for (const translated of translate([copy], rootOf)) {
        // XPath sees no variables and FEEL no XML, so an argument that both need becomes a variable first.
        for (const { kind, name } of referencesIn(copy.from)) {
          const expression =
            kind === 'Output' && !assignments.some(({ variable }) => variable === name) && readers.get(name);
          if (expression) assignments.push({ variable: name, expression, local: true });
        }
        assignments.push(assignmentOf(translated));
      }
    }
  }

  if (assignments.length > 0) lifting.write(site, { assignments });
  if (skipped.length === 0) return;
  const targets = new Set(skipped.map(({ to }) => wholeReference(to)?.name ?? to.body!.trim()));
  const isDoneOutside =
    is(element, 'bpmn:UserTask') || is(element, 'bpmn:ServiceTask') || is(element, 'bpmn:BusinessRuleTask');
  const text = `What ${quoted(element)} copies to ${[...targets].join(', ')} is kept in the file but not simulated.`;
  const advice = is(element, 'bpmn:UserTask') ? ' Give its results as variables when you complete it.' : '';
  lifting.note(site, isDoneOutside ? 'info' : 'warning', 'not-lifted', text + advice);
}

/** A copy to one field keeps the variable's others. */
function assignmentOf({ to: { name, steps }, value }: Translated): Assignment {
  const text = steps.reduceRight((inner, { local }, at) => {
    const outer = pathFrom(feelName(name), steps.slice(0, at));
    return `context put(if ${outer} = null then {} else ${outer}, "${local}", ${inner})`;
  }, value);
  return { variable: name, expression: feel(text) };
}

/** The last copy to a field, or to anything around it, gives its value. */
function valueAt(given: Translated[], argument: string, steps: QName[]): string | undefined {
  const last = given.findLast(
    ({ to }) => to.name === argument && to.steps.every(({ local }, at) => steps[at]?.local === local),
  );
  return last && pathFrom(last.value, steps.slice(last.to.steps.length));
}

/** A called process sees its caller's variables, so it can read an argument where all its callers take it from. */
function passedAs(callers: BpmnElement[], argument: string): string | undefined {
  if (callers.length === 0) return feelName(argument);
  const values = new Set(
    callers.map(({ dataInputAssociations }) => {
      const [copy, ...more] = copiesOf(dataInputAssociations).filter(({ to }) => wholeReference(to)?.name === argument);
      return copy && more.length === 0 && wholeReference(copy.to)!.steps.length === 0
        ? readValue(copy.from.body!)
        : undefined;
    }),
  );
  return values.size === 1 ? [...values][0] : undefined;
}
