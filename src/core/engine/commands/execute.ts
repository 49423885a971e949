import { InputError } from '../../input-error.ts';
import { addDuration } from '../../values/time.ts';
import { EMPTY } from '../../values/value.ts';
import { update } from '../deploy.ts';
import { react } from '../execution/flow.ts';
import { entryPointsOf, startInstance } from '../execution/starts.ts';
import { Fault } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import type { Command, StartCommand } from './command.ts';
import { unknownName } from './look-up.ts';
import { pick } from './pick.ts';
import { send } from './send.ts';
import { choose, completeTask, retry } from './unblock.ts';

/** Does what the command itself says, and moves no token. One that cannot be done is an `InputError`, and changes nothing. */
export function execute(run: Run, command: Command): void {
  switch (command.kind) {
    case 'message':
    case 'signal':
      send(run, command);
      break;
    case 'start':
      start(run, command);
      break;
    case 'complete':
      completeTask(run, command);
      break;
    case 'choose':
      choose(run, command);
      break;
    case 'retry':
      retry(run, command);
      break;
    case 'pick':
      pick(run, command);
      break;
    case 'advance':
      advance(run, command.duration);
      break;
    case 'update':
      update(run, command.project);
  }
  run.budget.renew(run.log, run.liveTokens + run.heldCount + run.unrouted.items.length + run.clock.alarms.items.length);
  react(run);
}

function start(run: Run, { process, variables = EMPTY, at }: StartCommand): void {
  const deployment = run.current.get(process);
  if (!deployment) throw unknownName('process', process, run.current.keys());
  try {
    startInstance(run, deployment, variables, entryPointsOf(run, deployment, variables, at));
  } catch (error) {
    throw error instanceof Fault ? new InputError(error.message) : error;
  }
}

function advance({ clock }: Run, duration: string): void {
  const horizon = addDuration(clock.horizon, duration);
  if (horizon < clock.horizon) throw new InputError(`the clock cannot go back by ${duration}`);
  clock.horizon = horizon;
}
