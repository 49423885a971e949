import { type Expression, feel } from '../../expressions/expression.ts';
import { type FeelNode, nameOf, parseFeel } from '../../expressions/feel/syntax.ts';
import { findSyntaxError, namesIn, pathOf } from '../../expressions/inspect.ts';
import { feelName } from '../../values/field-path.ts';

const NAMES_ONLY_HERE = ['instance', 'activationCount'];
const FUNCTIONS_ONLY_HERE = ['is', 'list replace'];

const allIn = (node: FeelNode): FeelNode[] => [node, ...node.children.flatMap(allIn)];

/** Without its `=`, and a plain path with backticks where Zeebe would read a subtraction. */
export function sourceOf({ text }: Expression): string {
  const source = text.replace(/^\s*=/, '').trim();
  return pathOf(feel(source))?.map(feelName).join('.') ?? source;
}

/** Why Zeebe cannot evaluate an expression as it is evaluated here. */
export function obstacleIn(expression: Expression): string | undefined {
  if (expression.language === 'xpath') return 'Zeebe has no XPath';
  const source = sourceOf(expression);
  const fault = findSyntaxError(feel(source));
  if (fault) return fault.text;
  const name = namesIn(feel(source)).find((one) => NAMES_ONLY_HERE.includes(one));
  const called = allIn(parseFeel(source)).find(
    ({ type, children }) => type === 'FunctionInvocation' && FUNCTIONS_ONLY_HERE.includes(children[0]!.text),
  );
  if (name || called) return `Zeebe has no ${name ?? `function ${called!.children[0]!.text}`}`;
  const bare = source.replaceAll(/"(?:[^"\\]|\\.)*"|`[^`]*`/g, '');
  return /\.[\p{L}_][\p{L}\d_]*-\p{L}/u.test(bare)
    ? 'Zeebe reads a name with a hyphen as a subtraction; write it in backticks, or put spaces around the sign'
    : undefined;
}

export interface Unwrapped {
  source: string;
  /** The fields that are now read as variables. */
  fields: string[];
}

/** How an import from Camunda 8 reads a message's field. In Zeebe the plain path means just that. */
const FIELD_OR_VARIABLE = /^if payload\.(\w+) != null then payload\.(\1[\w.]*) else \2$/;

/** Zeebe has a message's fields as variables. `payload.x` becomes `x`, unless that name means something else there. */
export function withoutPayload(expression: Expression): Unwrapped {
  const source = sourceOf(expression).replace(FIELD_OR_VARIABLE, 'payload.$2');
  if (findSyntaxError(feel(source))) return { source, fields: [] };
  const nodes = allIn(parseFeel(source));
  const within = (inner: FeelNode, outer: FeelNode | undefined): boolean =>
    outer !== undefined && inner.from >= outer.from && inner.to <= outer.to;
  const isAmbiguous = (path: FeelNode, name: string): boolean =>
    nodes.some((node) => {
      if (node.type === 'FilterExpression') return within(path, node) && !within(path, node.children[0]);
      if (node.type === 'VariableName') return nameOf(node) === name;
      if (node.type !== 'Name' || ![name, 'payload'].includes(nameOf(node))) return false;
      // An entry does not see its own name.
      return !nodes.some(
        (entry) => entry.type === 'ContextEntry' && within(node, entry.children[0]) && within(path, entry),
      );
    });

  const reads = nodes
    .filter(({ type, children }) => type === 'PathExpression' && children[0]!.text === 'payload')
    .map((path) => ({ path, name: nameOf(path.children.at(-1)!) }))
    .filter(({ path, name }) => !isAmbiguous(path, name));
  return {
    source: reads.reduceRight(
      (text, { path, name }) => text.slice(0, path.from) + feelName(name) + text.slice(path.to),
      source,
    ),
    fields: reads.map(({ name }) => name),
  };
}

export const isVariableName = (name: string): boolean => /^[A-Za-z_]\w*$/.test(name);
