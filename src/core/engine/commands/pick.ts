import { InputError } from '../../input-error.ts';
import { instanceNameIn } from '../place.ts';
import { decide } from '../routing/decide.ts';
import { type Decision, outcomeOf } from '../routing/decision.ts';
import { matches } from '../routing/matcher.ts';
import type { Message } from '../routing/message.ts';
import { carryOut } from '../routing/router.ts';
import { openWaitsIn } from '../routing/wait.ts';
import type { Run } from '../state/run.ts';
import type { PickCommand } from './command.ts';
import { findInstance } from './look-up.ts';

export function pick(run: Run, { message: number, to }: PickCommand): void {
  const message = run.messages[number - 1];
  if (!message) throw new InputError(`there is no message ${number}`);
  if (message.state !== 'ambiguous') throw new InputError(`message ${number} is ${message.state}, not ambiguous`);
  const decision = decisionFor(run, message, to);
  if (!decision) throw new InputError(`message ${number} does not match ${to} now`);
  carryOut(run, message, decision);
}

/** Even by hand a message goes only where it matches. */
function decisionFor(run: Run, message: Message, to: string): Decision | undefined {
  const [name, element] = [instanceNameIn(to), to.slice(to.lastIndexOf('/') + 1)];
  const instance = findInstance(run, name);
  const outcome = outcomeOf(instance ? 'delivered' : 'started', 0);
  const wait =
    instance && openWaitsIn(instance).find((open) => open.node.id === element && matches(run, open, message));
  if (wait) return { outcome, waits: [wait], starts: [] };

  const { starts, owners = [] } = decide(run, message);
  const owner = owners.find((one) => one.instance === instance && one.port.node.id === element);
  if (owner) return { outcome, waits: [], starts: [], owners: [owner] };
  const start = starts.find((port) => port.processId === name && port.node.id === element);
  return start && { outcome, waits: [], starts: [start] };
}
