// Which outgoing flows a token takes. Where the model does not say, the user chooses.
import type { Flow } from '../model/node.ts';
import { Fault } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import type { Token } from '../state/token.ts';
import { holds, View } from './variables.ts';

const hasNoCondition = (flow: Flow): boolean => !flow.condition;
const isBlank = (flow: Flow): boolean => !flow.condition && !flow.unreadable && !flow.isDefault;

/** The first flow whose condition is true. `undefined` when the token waits for a choice. */
export function selectExclusively(run: Run, token: Token): readonly Flow[] | undefined {
  const { outgoing, unconditional } = token.node;
  if (unconditional && outgoing.length <= 1) return outgoing;
  const view = new View(run, token.scope);
  let doubtful = false;
  for (let at = 0; at < outgoing.length; at++) {
    const flow = outgoing[at]!;
    doubtful ||= flow.unreadable;
    if (flow.condition && holds(flow.condition, view)) return doubtful ? awaitChoice(token, [], outgoing) : [flow];
  }
  const left = outgoing.filter(hasNoCondition);
  if (doubtful || left.length > 1) return awaitChoice(token, [], outgoing);
  if (!left.length) throw noPath(token);
  return left;
}

/** Every flow without a condition or with a true one, and the default when no condition is true. */
export function selectInclusively(run: Run, token: Token): readonly Flow[] | undefined {
  const { outgoing } = token.node;
  const view = new View(run, token.scope);
  const certain = outgoing.filter((flow) => (flow.condition ? holds(flow.condition, view) : isBlank(flow)));
  const fallback = certain.every(isBlank) ? outgoing.filter((flow) => flow.isDefault) : [];
  const unreadable = outgoing.filter((flow) => flow.unreadable);
  if (unreadable.length) return awaitChoice(token, certain, [...unreadable, ...fallback]);
  if (!certain.length && !fallback.length) throw noPath(token);
  return [...certain, ...fallback];
}

/** As `selectInclusively`, but a gateway with no conditions at all is a sketch, not a fork. */
export function selectAtInclusiveGateway(run: Run, token: Token): readonly Flow[] | undefined {
  const { outgoing, unconditional } = token.node;
  if (!unconditional) return selectInclusively(run, token);
  return outgoing.length > 1 ? awaitChoice(token, [], outgoing) : outgoing;
}

function awaitChoice(token: Token, certain: readonly Flow[], open: readonly Flow[]): undefined {
  token.phase = 'choosing';
  token.progress = { kind: 'choice', certain, open };
}

function noPath({ node }: Token): Fault {
  const conditions = node.outgoing.map((flow) => flow.condition?.expression.text).join('; ');
  return new Fault('no-path', `No condition is true, and there is no default flow. The conditions: ${conditions}`);
}
