import { idsBeside } from '../../bpmn/document/ids.ts';
import { readCondition } from '../../expressions/condition.ts';
import { type Expression, feel } from '../../expressions/expression.ts';
import { namesIn } from '../../expressions/inspect.ts';
import type { Catalogue, CorrelationProperty } from '../../project/catalogue.ts';
import type { Condition, Correlation, FlowNode, Process } from '../../project/diagram.ts';
import { aliasOf, labelOf, messagesOf, nodesOf, type PlacedNode, roleOf } from '../../project/elements.ts';
import type { Problem, Severity } from '../../project/problem.ts';
import type { ProjectModel } from '../../project/project.ts';
import { type MessageUse, messageUsesOf } from '../message-uses.ts';
import { isVariableName, obstacleIn, sourceOf } from './zeebe-feel.ts';

/** One property of a key, and how an element reads it. */
export interface Reading {
  property: CorrelationProperty;
  expression: Expression;
}

const PREDEFINED = new Set(['payload', 'headers', 'instance', 'loopCounter', 'activationCount']);

/** What the parts of an export share: the project seen as a whole, and all that has to be said about it. */
export class Plan {
  readonly catalogue: Catalogue;
  readonly nodes: PlacedNode[];
  readonly messages: Map<string, MessageUse>;
  /** By message: the variables that its publisher adds to the payload's fields. */
  readonly extras = new Map<string, Map<string, Expression>>();
  readonly jobs: { type: string; placed: PlacedNode }[] = [];
  readonly #notes = new Map<string, Problem>();
  readonly #lines: Map<string, Map<string, number>>;
  readonly #keyVariables = new Map<string, string>();
  readonly #newName = idsBeside([]);
  readonly #namesRead = new Map<Process | undefined, string[]>();

  constructor(project: ProjectModel) {
    this.catalogue = project.catalogue;
    this.nodes = [...nodesOf(project)];
    this.messages = messageUsesOf(project, 'message');
    this.#lines = new Map(project.diagrams.map(({ file, lines }) => [file, lines]));
  }

  /** The variables that an expression of the process reads; of any process, where this one hands all of its own on. */
  namesReadAfter({ process }: PlacedNode): string[] {
    return this.#namesRead.getOrInsertComputed(process, () => {
      const own = this.nodes.filter((placed) => placed.process === process);
      const handsOn = own.some(
        ({ node }) => node.type === 'callActivity' || (roleOf(node) === 'sender' && !node.payload?.expression),
      );
      return handsOn ? this.namesReadAnywhere : namesReadBy(own);
    });
  }

  get namesReadAnywhere(): string[] {
    return this.#namesRead.getOrInsertComputed(undefined, () => namesReadBy(this.nodes));
  }

  get notes(): Problem[] {
    return [...this.#notes.values()];
  }

  /** For what Zeebe refuses, or would route or compute wrongly. */
  cannot(at: PlacedNode, text: string): undefined {
    this.note(at, 'error', 'not-expressible', text);
  }

  /** For what runs in Zeebe, but not in every case as it does here. */
  differs(at: PlacedNode, text: string): void {
    this.note(at, 'warning', 'differs-in-zeebe', text);
  }

  note({ file, node }: PlacedNode, severity: Severity, code: string, about: string): void {
    const text = `"${labelOf(node)}" ${about}`;
    this.#notes.set(`${file} ${node.id} ${text}`, {
      code,
      severity,
      file,
      element: node.id,
      line: this.#lines.get(file)?.get(node.id),
      text,
    });
  }

  /** The expression's text for Zeebe, or `undefined` with a note. */
  source(at: PlacedNode, expression: Expression): string | undefined {
    const obstacle = obstacleIn(expression);
    return obstacle ? this.cannot(at, `has the expression ${expression.text}: ${obstacle}.`) : sourceOf(expression);
  }

  condition(at: PlacedNode, condition: Condition): string | undefined {
    const expression = readCondition(condition);
    return expression
      ? this.source(at, expression)
      : this.cannot(at, `has the condition ${condition.text}, which is not FEEL.`);
  }

  /** Each process has its own, so that neither a call nor a message can overwrite it. */
  keyVariable({ process }: PlacedNode, key: string): string {
    return this.#keyVariables.getOrInsertComputed(JSON.stringify([process.id, key]), () =>
      this.#newName(`key_${process.id}_${key}`.replaceAll(/\W/g, '_')),
    );
  }

  /** The message's side of a key, or with `bindings` the instance's. `undefined` when a property has no expression. */
  readings(
    { node }: PlacedNode,
    correlation: Correlation,
    side: 'aliases' | 'bindings' = 'aliases',
  ): Reading[] | undefined {
    const ids = this.catalogue.keys.find(({ id }) => id === correlation.key)?.properties ?? [];
    const readings = ids.flatMap((id) => {
      const property = this.catalogue.properties.find((one) => one.id === id);
      const expression =
        side === 'aliases'
          ? aliasOf(this.catalogue, messagesOf(node)[0], correlation, id)
          : correlation.bindings.find((binding) => binding.property === id)?.expression;
      return property && expression ? [{ property, expression }] : [];
    });
    return readings.length > 0 && readings.length === ids.length ? readings : undefined;
  }
}

function namesReadBy(nodes: PlacedNode[]): string[] {
  const flows = [...new Set(nodes.map(({ container }) => container))].flatMap((container) => container.flows);
  const expressions = [
    ...nodes.flatMap(({ node }) => expressionsOf(node)),
    ...conditionsIn(flows.map(({ condition }) => condition)),
  ];
  const items = new Set(nodes.map(({ node }) => node.loop?.kind === 'multiInstance' && node.loop.forEach?.as));
  return [...new Set(expressions.flatMap(namesIn))].filter(
    (name) => isVariableName(name) && !PREDEFINED.has(name) && !items.has(name),
  );
}

const conditionsIn = (conditions: (Condition | undefined)[]): Expression[] =>
  conditions.flatMap((condition) => (condition && readCondition(condition)) ?? []);

function expressionsOf({
  assignments,
  correlations,
  payload,
  reply,
  loop,
  events,
  script,
  adHoc,
}: FlowNode): Expression[] {
  const many = loop?.kind === 'multiInstance' ? loop : undefined;
  return [
    ...[...assignments, ...correlations.flatMap(({ aliases, bindings }) => [...aliases, ...bindings])].map(
      ({ expression }) => expression,
    ),
    ...[payload?.expression, payload?.headers, reply, many?.forEach?.in].filter(
      (expression) => expression !== undefined,
    ),
    ...events.flatMap((event) => (event.kind === 'timer' && event.value?.startsWith('=') ? [feel(event.value)] : [])),
    ...conditionsIn([
      many?.cardinality,
      many?.completionCondition,
      adHoc?.completionCondition,
      script && { text: script.text, language: script.format },
    ]),
    ...conditionsIn(events.map((event) => (event.kind === 'conditional' ? event.condition : undefined))),
  ];
}
