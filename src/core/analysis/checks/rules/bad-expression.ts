import type { Expression } from '../../../expressions/expression.ts';
import { findSyntaxError } from '../../../expressions/inspect.ts';
import { InputError } from '../../../input-error.ts';
import { type Catalogue, definitionsOf } from '../../../project/catalogue.ts';
import type { Container, Diagram, FlowNode } from '../../../project/diagram.ts';
import { labelOf, nodesOf, placeOf } from '../../../project/elements.ts';
import { CATALOGUE_FILE, type ProjectModel } from '../../../project/project.ts';
import { addDuration, parseCycle, parseInstant } from '../../../values/time.ts';
import { capitalized } from '../../../wording.ts';
import { asFeel, expressionsOf } from '../expressions-of.ts';
import { keyReadingsOf } from '../needed-aliases.ts';
import { at, type Finding } from '../rule.ts';

type Where = Pick<Finding, 'file' | 'element' | 'place' | 'item'>;

function findingOf(where: Where, subject: string, quote: string, reason: string): Finding {
  const detail = `${capitalized(reason).replace(/\.$/, '')}: ${quote.replaceAll(/\s+/g, ' ').slice(0, 200)}`;
  return { code: 'bad-expression', severity: 'error', ...where, quote, title: `The ${subject} cannot be read`, detail };
}

function* judge(expression: Expression | undefined, subject: string, where: () => Where): Generator<Finding> {
  const fault = expression && findSyntaxError(expression);
  if (fault) yield findingOf(where(), subject, expression.text, fault.text);
}

const TIME_READERS = { date: parseInstant, cycle: parseCycle, duration: (text: string) => addDuration(0, text) };

function* badTimes(node: FlowNode): Generator<[text: string, reason: string]> {
  const timers = node.events.flatMap((event) => (event.kind === 'timer' ? [event] : []));
  for (const { timer, value } of [...timers, { timer: 'duration', value: node.duration } as const]) {
    if (!timer || !value?.trim() || /^\s*(?:=|[$#]\{)/.test(value)) continue;
    try {
      TIME_READERS[timer](value.trim());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield [value, error.reason];
    }
  }
}

function* badConditions(file: string, { flows }: Container, place: string): Generator<Finding> {
  for (const flow of flows) {
    const where = () => ({ file, element: flow.id, place: `${place} › ${labelOf(flow)}` });
    yield* judge(asFeel(flow.condition), `condition of ${labelOf(flow)}`, where);
  }
}

export function* badExpression(diagram: Diagram, catalogue: Catalogue): Generator<Finding> {
  for (const process of diagram.processes) yield* badConditions(diagram.file, process, labelOf(process));
  for (const placed of nodesOf({ diagrams: [diagram] })) {
    const { node } = placed;
    for (const [purpose, expression] of expressionsOf(node)) {
      if (expression) yield* judge(expression, `${purpose} of ${labelOf(node)}`, () => at(placed));
    }
    for (const [text, reason] of badTimes(node)) yield findingOf(at(placed), `time of ${labelOf(node)}`, text, reason);
    if (node.content) yield* badConditions(diagram.file, node.content, `${placeOf(placed)} › ${labelOf(node)}`);
  }
  for (const { placed, aliases, message } of keyReadingsOf(diagram, catalogue)) {
    for (const { property, expression, isOwn } of aliases) {
      if (!isOwn)
        yield* judge(
          expression,
          `alias for ${property.name} that ${labelOf(placed.node)} inherits from ${message?.name}`,
          () => at(placed),
        );
    }
  }
}

export function* badMessageAlias({ catalogue }: ProjectModel): Generator<Finding> {
  for (const kind of ['message', 'signal'] as const) {
    for (const { name, aliases } of definitionsOf(catalogue, kind)) {
      const where = () => ({ file: CATALOGUE_FILE, item: { kind, id: name } });
      for (const { property, expression } of aliases)
        yield* judge(expression, `alias for ${property} of ${name}`, where);
    }
  }
}
