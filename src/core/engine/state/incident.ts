import type { Node } from '../model/node.ts';
import type { Token } from './token.ts';

/** Something that stops a token. With `catchable` it is a BPMN error first, and an incident only when uncaught. */
export class Fault extends Error {
  readonly code: string;
  readonly catchable: boolean;
  /** The element at fault, when that is not the token's own. */
  readonly node: Node | undefined;

  constructor(code: string, text: string, { catchable = false, node }: { catchable?: boolean; node?: Node } = {}) {
    super(text);
    this.code = code;
    this.catchable = catchable;
    this.node = node;
  }
}

export interface Incident {
  readonly code: string;
  readonly text: string;
  readonly node: Node;
  readonly token: Token;
  /** Does the failed step again. */
  readonly retry: () => void;
}
