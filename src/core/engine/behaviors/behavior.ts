import type { Flow, Node } from '../model/node.ts';
import type { Run } from '../state/run.ts';
import type { Gathering, Scope } from '../state/scope.ts';
import type { Host } from '../state/subscription.ts';
import type { Received, Token } from '../state/token.ts';

/** What one kind of element does. A `Fault` thrown from here becomes an error or an incident at the token. */
export interface Behavior {
  /** A token has arrived. */
  readonly enter: (run: Run, token: Token) => void;
  /** What the node listened for has happened. */
  readonly trigger?: (run: Run, host: Host, node: Node, received: Received | undefined) => void;
  /** The task's duration has passed, or the event's signals have been routed. */
  readonly elapsed?: (run: Run, token: Token) => void;
  /** The flows to leave by; `undefined` to wait for the user's choice. */
  readonly select?: (run: Run, token: Token) => readonly Flow[] | undefined;
  /** Tokens elsewhere in the scope have moved while some wait at this join. */
  readonly reconsider?: (run: Run, scope: Scope, node: Node, gathering: Gathering) => void;
  /** An element in a scope that the token opened has completed. */
  readonly innerProgressed?: (run: Run, token: Token, inner: Scope) => void;
  /** That scope has no token left. Without this verb it then ends. */
  readonly innerIdle?: (run: Run, token: Token, inner: Scope) => void;
  readonly innerEnded?: (run: Run, token: Token, inner: Scope) => void;
}
