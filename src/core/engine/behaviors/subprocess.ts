import { complete } from '../execution/flow.ts';
import { begin, createScope, plainStartsOf } from '../execution/scopes.ts';
import type { Behavior } from './behavior.ts';

/** Embedded subprocesses and transactions, and an event subprocess once it has started. */
export const subprocess: Behavior = {
  enter(run, token) {
    const body = token.node.body!;
    const plain = plainStartsOf(body);
    // A compensation event subprocess is entered like any other, at the one start event that it has.
    begin(run, createScope(run, token), plain.length ? plain : body.starts);
  },
  innerEnded: (run, token, inner) => complete(run, token, undefined, inner),
};
