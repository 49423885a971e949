// Opens what a catching element listens for, and hands over what arrives.
import type { EventDefinition } from '../../project/diagram.ts';
import { conditionOf } from '../model/formula.ts';
import type { Node } from '../model/node.ts';
import { takeKeys } from '../routing/keys.ts';
import { Receipt } from '../routing/message.ts';
import { openWait } from '../routing/wait.ts';
import type { Run } from '../state/run.ts';
import { type Host, Prompt, scopeOf, type Subscription } from '../state/subscription.ts';
import { type Received, Token } from '../state/token.ts';
import { ConditionWatch } from './condition-watch.ts';
import { fail } from './faults.ts';
import { complete, consume, reenter } from './flow.ts';
import { scheduleOf, Timer } from './timers.ts';
import { placeToken } from './tokens.ts';

export function listen(run: Run, host: Host, node: Node): void {
  const { events } = node.element;
  if (!events.length) new Prompt(host, node);
  for (let at = 0; at < events.length; at++) listenFor(run, host, node, events[at]!, at);
}

/** An event that is only sketched fires when the user says so. */
function listenFor(run: Run, host: Host, node: Node, event: EventDefinition, position: number): void {
  if (event.kind === 'message' || event.kind === 'signal') {
    const port = run.switchboard.portsOf(node)[position];
    if (port) openWait(run, host, port);
    else new Prompt(host, node);
  } else if (event.kind === 'timer') {
    const schedule = scheduleOf(run, scopeOf(host), event);
    if (schedule) new Timer(run, host, node, schedule);
    else new Prompt(host, node);
  } else if (event.kind === 'conditional') {
    const condition = conditionOf(event.condition);
    if (condition) new ConditionWatch(run, host, node, condition);
    else new Prompt(host, node);
  }
}

/** For a boundary event or an event subprocess, whose failure must not stop the work beside it. */
export function listenAside(run: Run, host: Host, node: Node): void {
  try {
    listen(run, host, node);
  } catch (error) {
    failAside(run, host, node, error);
  }
}

/** The incident gets a token of its own, at the event. */
function failAside(run: Run, host: Host, node: Node, error: unknown): void {
  const token = placeToken(run, scopeOf(host), node);
  fail(run, token, error, () => {
    const needed = !(host instanceof Token) || (host.phase !== 'gone' && host.node.boundaries.includes(node));
    if (needed) listenAside(run, host, node);
    consume(run, token);
  });
}

export const keepsListening = ({ element }: Node): boolean => element.nonInterrupting === true;

export function fire(run: Run, subscription: Subscription, received?: Received): void {
  const { host, node } = subscription;
  if (!keepsListening(node)) subscription.close(run);
  node.behavior.trigger!(run, host, node, received);
}

/** The token is at the catching element: it takes the message's keys, and then `proceed`s. */
export function accept(run: Run, token: Token, received: Received | undefined, proceed = complete): void {
  try {
    if (received instanceof Receipt) takeKeys(run, token, received);
  } catch (error) {
    fail(run, token, error, accept.bind(null, run, token, received, proceed));
    return;
  }
  proceed(run, token, received);
}

/** An open subscription can no longer tell what it waits for. A retry opens it again. */
export function failListener(run: Run, subscription: Subscription, error: unknown): void {
  const { host, node } = subscription;
  subscription.close(run);
  if (host instanceof Token && node.element.type !== 'boundaryEvent') fail(run, host, error, () => reenter(run, host));
  else failAside(run, host, node, error);
}
