import { parser, trackVariables } from '@bpmn-io/lezer-feel';
import type { SyntaxNode } from '@lezer/common';
import { ExpressionError, type SyntaxFault } from '../expression.ts';

const MAX_EXPRESSION_LENGTH = 20_000;
const MAX_DEPTH = 500;

export interface Span {
  from: number;
  to: number;
}

/** A node of the lezer tree with its text, and without comments. */
export interface FeelNode extends Span {
  type: string;
  text: string;
  children: FeelNode[];
}

export class FeelSyntaxError extends ExpressionError {
  readonly fault: SyntaxFault;

  constructor(text: string, { from, to }: Span) {
    super(text);
    this.fault = { text, from, to };
  }
}

export function childOf(node: FeelNode, index: number): FeelNode {
  const child = node.children.at(index);
  if (!child) throw new FeelSyntaxError('the expression is incomplete', node);
  return child;
}

export const nameOf = ({ text }: FeelNode): string =>
  text.startsWith('`') ? text.slice(1, -1) : text.replaceAll(/\s+/g, ' ');

const ESCAPES = new Map(Object.entries({ n: '\n', r: '\r', t: '\t', '"': '"', "'": "'", '\\': '\\' }));

/** An escape that FEEL does not know, such as the `\d` of a pattern, keeps its backslash. */
export function stringOf({ text }: FeelNode): string {
  return text
    .slice(1, -1)
    .replaceAll(/\\(u[\da-fA-F]{4}|U(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)/g, (escape, code: string) =>
      code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPES.get(code) ?? escape),
    );
}

const filler = (length: number): string => '_'.repeat(length);
const TEXT_OR_COMMENT = /"(?:[^"\\]|\\.)*"|\/\/.*|\/\*[^]*?\*\//u;
const NAMES_THE_GRAMMAR_REFUSES = [
  /`[^`]+`/u,
  // A keyword as a field, or as the key of a context.
  /(?<=[^.\d]\.|[\p{L}_]\d+\.)[a-z]+\b/u,
  /(?<=[{,]\s*)[a-z]+(?=\s*:)/u,
  /\binstance\b(?!\s+of\b)/u,
  /\bget or else(?=\s*\()/u,
];
const MASKED = new RegExp(
  `${TEXT_OR_COMMENT.source}|(${NAMES_THE_GRAMMAR_REFUSES.map(({ source }) => source).join('|')})`,
  'gu',
);

/**
 * The grammar knows neither backticks nor a keyword as a name (`payload.in`, `instance.id`), and reads `order-id` as a subtraction.
 * So it gets text in which such names are underscores of the same length, and nodes take their text from the source.
 */
function mask(source: string, names: readonly Span[]): string {
  let text = source.replace(/^\s*=/, (lead) => ' '.repeat(lead.length));
  for (const { from, to } of names) text = text.slice(0, from) + filler(to - from) + text.slice(to);
  return text.replaceAll(MASKED, (token, name?: string) => (name ? filler(token.length) : token));
}

function faultAt(source: string, { from, to }: Span): FeelSyntaxError {
  const rest = source.slice(from).trimStart();
  if (!rest) return new FeelSyntaxError('the expression is incomplete', { from: source.trimEnd().length - 1, to });
  const start = source.length - rest.length;
  const token = /^(?:[\p{L}\d_]+|.)/u.exec(rest)?.[0] ?? rest;
  const hint = token === "'" ? ': FEEL strings have double quotes' : token === '"' ? ': is a string not closed?' : '';
  return new FeelSyntaxError(`unexpected ${token}${hint}`, { from: start, to: start + token.length });
}

function convert(node: SyntaxNode, source: string, depth: number): FeelNode {
  if (node.type.isError) throw faultAt(source, node);
  if (depth > MAX_DEPTH) throw new FeelSyntaxError(`the expression is more than ${MAX_DEPTH} levels deep`, node);
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.type.isError || !child.type.isSkipped) children.push(convert(child, source, depth + 1));
  }
  return { type: node.name, from: node.from, to: node.to, text: source.slice(node.from, node.to), children };
}

/** `names` are stretches of the source to read as one name each. */
export function parseFeel(source: string, names: readonly Span[] = []): FeelNode {
  const whole = { from: 0, to: source.length };
  if (source.length > MAX_EXPRESSION_LENGTH) {
    throw new FeelSyntaxError(`the expression is longer than ${MAX_EXPRESSION_LENGTH} characters`, whole);
  }
  const text = mask(source, names);
  if (!text.trim()) throw new FeelSyntaxError('the expression is empty', whole);
  const tree = parser.configure({ top: 'Expression', contextTracker: trackVariables({}) }).parse(text);
  return childOf(convert(tree.topNode, source, 0), 0);
}
