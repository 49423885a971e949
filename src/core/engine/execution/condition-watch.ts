import type { Formula } from '../model/formula.ts';
import type { Node } from '../model/node.ts';
import type { Run } from '../state/run.ts';
import { type Host, Subscription } from '../state/subscription.ts';
import { failListener, fire } from './triggers.ts';
import { evaluate, View } from './variables.ts';

/** Fires each time its condition becomes true. While a variable is not set, the condition is not true yet. */
export class ConditionWatch extends Subscription {
  wasTrue = false;
  private readonly condition: Formula;

  constructor(run: Run, host: Host, node: Node, condition: Formula) {
    super(host, node);
    this.condition = condition;
    run.reactions.push(() => {
      if (this.open) this.refresh(run);
    });
  }

  override refresh(run: Run): void {
    const { wasTrue } = this;
    try {
      this.wasTrue = evaluate(this.condition, new View(run, this.scope)) === true;
    } catch (error) {
      failListener(run, this, error);
      return;
    }
    if (this.wasTrue && !wasTrue) fire(run, this);
  }
}
