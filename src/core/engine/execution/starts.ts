// The ways in which an instance begins, other than by a call.
import { InputError } from '../../input-error.ts';
import { type Context, EMPTY } from '../../values/value.ts';
import { conditionOf } from '../model/formula.ts';
import type { Node } from '../model/node.ts';
import type { Alarm } from '../state/clock.ts';
import { Fault } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import type { Deployment, Instance } from '../state/scope.ts';
import type { Received } from '../state/token.ts';
import { begin, createInstance, plainStartsOf } from './scopes.ts';
import { nextOf, type Schedule, scheduleOf } from './timers.ts';
import { placeToken, spawnToken } from './tokens.ts';
import { accept } from './triggers.ts';
import { evaluate, View } from './variables.ts';

const needsMessage = ({ element }: Node): boolean =>
  element.events.some((event) => (event.kind === 'message' || event.kind === 'signal') && event.name !== undefined);

/** The start events at which a user can start the process: the plain ones, else those that need no message. */
export function manualStartsOf({ process: { body } }: Deployment): Node[] {
  if (!body.starts.length) return [];
  const plain = plainStartsOf(body);
  return plain.length ? plain : body.starts.filter((start) => !needsMessage(start));
}

/** Where a `start` step or a call begins. */
export function entryPointsOf(run: Run, deployment: Deployment, variables: Context, at?: string): Node[] {
  const { id, body } = deployment.process;
  if (!body.starts.length) return body.openings;
  const starts = (at === undefined ? manualStartsOf(deployment) : body.starts.filter((start) => start.id === at))
    .filter((start) => !needsMessage(start))
    .filter((start) => isEnabled(run, start, variables));
  if (starts.length === 1) return starts;
  const ids = starts.map((start) => start.id).join(', ');
  if (starts.length) throw new InputError(`${id} has several start events; name one with "at": ${ids}`);
  if (body.starts.every(needsMessage)) throw new InputError(`${id} starts only by a message or a signal`);
  throw new InputError(at === undefined ? `no start condition of ${id} is true` : `${id} cannot start at "${at}"`);
}

function isEnabled(run: Run, { element }: Node, variables: Context): boolean {
  const condition = conditionOf(element.events.find((event) => event.kind === 'conditional')?.condition);
  return !condition || evaluate(condition, new View(run, undefined, undefined, variables)) === true;
}

export function startInstance(run: Run, deployment: Deployment, variables: Context, nodes: Node[]): Instance {
  const instance = createInstance(run, deployment, variables);
  begin(run, instance, nodes);
  return instance;
}

/** A message or signal has reached a start event of the instance. */
export function receiveAtStart(run: Run, instance: Instance, node: Node, received: Received): void {
  const isFirst = !instance.first;
  if (node.process.hasJoinKeys) (instance.needExtras().firedStarts ??= new Set()).add(node.id);
  const token = placeToken(run, instance, node);
  const gateway = node.incoming[0]?.source;
  if (isFirst && gateway?.element.parallel) {
    for (const flow of gateway.outgoing) if (flow.target !== node) spawnToken(run, instance, flow.target, flow);
  }
  accept(run, token, received);
}

export function setStartTimers(run: Run, deployment: Deployment): void {
  for (const node of deployment.process.body.starts) {
    for (const event of node.element.events) {
      if (event.kind !== 'timer') continue;
      try {
        const schedule = scheduleOf(run, undefined, event);
        if (schedule?.times) run.clock.alarms.push(new StartTimer(run, deployment, node, schedule));
      } catch (error) {
        if (!(error instanceof InputError || error instanceof Fault)) throw error;
        run.find('invalid-model', () => `The timer of ${node.label} never fires: ${error.message}`, undefined, node);
      }
    }
  }
}

export class StartTimer implements Alarm {
  readonly due: number;
  readonly order: number;
  readonly node: Node;
  readonly schedule: Schedule;
  private readonly run: Run;
  private readonly deployment: Deployment;

  constructor(run: Run, deployment: Deployment, node: Node, schedule: Schedule) {
    this.due = schedule.due;
    this.order = run.clock.nextOrder('timer');
    this.node = node;
    this.schedule = schedule;
    this.run = run;
    this.deployment = deployment;
  }

  /** An edited process sets its timers anew. */
  get open(): boolean {
    return this.run.current.get(this.node.process.id) === this.deployment;
  }

  ring(run: Run): void {
    const next = run.budget.runaway?.has(this.node) ? undefined : nextOf(this.schedule);
    if (next) run.clock.alarms.push(new StartTimer(run, this.deployment, this.node, next));
    startInstance(run, this.deployment, EMPTY, [this.node]);
  }
}
