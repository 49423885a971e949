import { isFeelKeyword } from '../../values/field-path.ts';
import { Moment } from '../../values/moment.ts';
import { entryOf, isContext, isList, type Value } from '../../values/value.ts';
import { spend } from '../budget.ts';
import type { Evaluator } from '../expression.ts';
import { propertyOfMoment } from './feelin.ts';
import type { Scope } from './scope.ts';
import { childOf, type FeelNode, nameOf, type Span } from './syntax.ts';

const STEP = /`([^`]+)`|[\p{L}_][\p{L}\d_-]*/gu;
const PLAIN_PATH = new RegExp(`^(?:${STEP.source})(?:\\.(?:${STEP.source}))*$`, 'u');

/** The steps of `payload.order.id`, found without the parser. `order-id` is a step only when `hyphens` says so. */
export function plainPathOf(source: string, { hyphens = false } = {}): string[] | undefined {
  const text = source.replace(/^\s*=/, '').trim();
  if (text.length > 1000 || !PLAIN_PATH.test(text) || isFeelKeyword(text.split('.', 1).join(''))) return undefined;
  const steps = [...text.matchAll(STEP)];
  const subtracts = steps.some(([step, quoted]) => !quoted && (hyphens ? /-\d*$/.test(step) : step.includes('-')));
  return subtracts ? undefined : steps.map(([step, quoted]) => quoted ?? step);
}

/** A list gives the field of each item; anything without the field gives null. */
export function fieldOf(value: Value, name: string): Value {
  if (isContext(value)) return entryOf(value, name) ?? null;
  if (value instanceof Moment) return propertyOfMoment(value, name);
  if (!isList(value)) return null;
  spend(value.length);
  return value.map((item) => fieldOf(item, name));
}

const NAME_PART = /(?:[-+*/']| +)[\p{L}\d_]+/uy;
const MAX_NAME_PARTS = 8;

/** The longer names that may begin where this one does, longest first: `order-id`, `terms and conditions`. */
function longerNames(node: FeelNode, source: string): (Span & { name: string })[] {
  const names = [];
  NAME_PART.lastIndex = node.to;
  for (let count = 0; count < MAX_NAME_PARTS; count++) {
    const part = NAME_PART.exec(source)?.[0];
    if (!part) break;
    const to = NAME_PART.lastIndex;
    if (!isFeelKeyword(part.trim())) names.unshift({ from: node.from, to, name: source.slice(node.from, to) });
  }
  return names;
}

export function compileVariable(node: FeelNode, scope: Scope): Evaluator {
  const name = nameOf(node);
  const longer = longerNames(node, scope.source);
  if (!scope.locals.has(name)) {
    // What follows the hyphen of `payload.order-id` is far more likely the rest of a field than a variable.
    if (!/\.[\p{L}\d_-]+-$/u.test(scope.source.slice(Math.max(0, node.from - 80), node.from))) scope.free.add(name);
    for (const candidate of longer) if (!candidate.name.includes(' ')) scope.free.add(candidate.name);
  }
  if (longer.length === 0) return (environment) => environment.lookup(name) ?? null;
  return (environment) => {
    for (const candidate of longer) {
      if (environment.lookup(candidate.name) !== undefined) scope.found.name ??= candidate;
    }
    return environment.lookup(name) ?? null;
  };
}

const hasField = (value: Value, name: string): boolean =>
  isList(value) ? value.some((item) => hasField(item, name)) : isContext(value) && Object.hasOwn(value, name);

export function compilePath(node: FeelNode, scope: Scope): Evaluator {
  const target = scope.compile(childOf(node, 0), scope);
  const name = nameOf(childOf(node, -1));
  const longer = longerNames(childOf(node, -1), scope.source);
  if (longer.length === 0) return (environment) => fieldOf(target(environment), name);
  return (environment) => {
    const value = target(environment);
    for (const candidate of longer) if (hasField(value, candidate.name)) scope.found.name ??= candidate;
    return fieldOf(value, name);
  };
}
