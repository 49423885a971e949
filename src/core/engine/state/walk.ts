import { itemsOf } from './few.ts';
import type { Scope } from './scope.ts';
import { type Subscription, subscriptionsOf } from './subscription.ts';
import type { Token } from './token.ts';

/** The scope and the live ones within it. A called process is an instance of its own, and is left out. */
export function* scopesIn(scope: Scope): Generator<Scope> {
  yield scope;
  for (const token of scope.tokens()) {
    for (const inner of itemsOf(token.inner)) if (inner.parent) yield* scopesIn(inner);
  }
}

export function* tokensIn(scope: Scope): Generator<Token> {
  for (const inner of scopesIn(scope)) yield* inner.tokens();
}

export function* subscriptionsIn(scope: Scope): Generator<Subscription> {
  for (const inner of scopesIn(scope)) {
    yield* subscriptionsOf(inner);
    for (const token of inner.tokens()) if (token.subscriptions) yield* subscriptionsOf(token);
  }
}
