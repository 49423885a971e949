import { entryOf, isContext, type Value } from '../../values/value.ts';
import type { Environment, Evaluator } from '../expression.ts';
import type { FeelNode, Span } from './syntax.ts';

/** What the compiler of one form knows about the rest of the expression. */
export interface Scope {
  source: string;
  /** Names that the expression itself has bound at this place, and which of them are functions. */
  locals: ReadonlySet<string>;
  functions: ReadonlyMap<string, readonly string[]>;
  /** Collects the names that are read from outside. */
  free: Set<string>;
  /** An evaluation puts here a longer name that exists, such as `order-id` where `order` was parsed. */
  found: { name?: Span };
  compile(this: void, node: FeelNode, scope: Scope): Evaluator;
}

export const withLocals = (scope: Scope, ...names: string[]): Scope => ({
  ...scope,
  locals: new Set([...scope.locals, ...names]),
});

export type Lambda = (values: readonly Value[]) => Value;

/** One name that the expression has bound, in front of everything that was visible before. */
export class Binding implements Environment {
  readonly outer: Environment;
  readonly name: string;
  readonly value: Value;
  readonly now: number;
  /** Functions are not values, so a binding holds one beside its value. */
  lambda: Lambda | undefined;

  constructor(outer: Environment, name: string, value: Value) {
    this.outer = outer;
    this.name = name;
    this.value = value;
    this.now = outer.now;
  }

  lookup(name: string): Value | undefined {
    return name === this.name ? this.value : this.outer.lookup(name);
  }

  names(): string[] {
    return [this.name, ...this.outer.names()];
  }
}

/** Inside a filter the item is `item`, and its fields are names of their own. */
export class FilterItem extends Binding {
  constructor(outer: Environment, item: Value) {
    super(outer, 'item', item);
  }

  override lookup(name: string): Value | undefined {
    const field = isContext(this.value) ? entryOf(this.value, name) : undefined;
    return field === undefined ? super.lookup(name) : field;
  }
}

export function lambdaOf(environment: Environment, name: string): Lambda | undefined {
  let frame = environment;
  while (frame instanceof Binding && !(frame.lambda && frame.name === name)) frame = frame.outer;
  return frame instanceof Binding ? frame.lambda : undefined;
}
