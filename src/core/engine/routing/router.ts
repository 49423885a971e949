// Carries out what `decide` says.
import { EMPTY } from '../../values/value.ts';
import { attempt, raiseIncident } from '../execution/faults.ts';
import { react, reenter } from '../execution/flow.ts';
import { createInstance } from '../execution/scopes.ts';
import { receiveAtStart } from '../execution/starts.ts';
import { fire } from '../execution/triggers.ts';
import type { Alarm } from '../state/clock.ts';
import { EVENT } from '../state/event-log.ts';
import { including, itemsOf } from '../state/few.ts';
import { Fault } from '../state/incident.ts';
import type { Run } from '../state/run.ts';
import type { Scope } from '../state/scope.ts';
import { Token } from '../state/token.ts';
import { decide } from './decide.ts';
import { type Decision, isTaken, outcomeOf } from './decision.ts';
import { noteDoubts } from './doubts.ts';
import { expiryOf, file, offerHeld, pair } from './held.ts';
import { Hold, type Message, type Outcome, Receipt, type Receiver } from './message.ts';
import { offerVacancy } from './ownership.ts';
import type { Port } from './port.ts';
import { rememberId } from './repeats.ts';

export function route(run: Run, message: Message): void {
  const { hold, envelope } = message;
  const offers = hold?.offers;
  const vacancies = hold?.vacancies;
  if (hold) {
    hold.queued = false;
    hold.offers = hold.vacancies = undefined;
  }
  if (!hold || message.state === 'held') carryOut(run, message, decide(run, message));
  if (offers) for (const wait of itemsOf(offers)) if (wait.open && message.state !== 'held') offerHeld(run, wait);
  if (vacancies) for (const vacancy of vacancies) offerVacancy(run, vacancy, message.number);
  if (envelope.sender?.thrower) releaseThrower(run, envelope.sender.thrower);
}

export function carryOut(run: Run, message: Message, decision: Decision): void {
  const { outcome } = decision;
  const isFirst = message.state !== 'held';
  if (outcome.state === 'held') keep(run, message, decision);
  else if (isTaken(outcome)) deliver(run, message, decision);
  else {
    if (outcome.reason === 'several-matches') recordAttempt(run, message, decision);
    close(run, message, outcome);
    if (run.rules.severalMatches === 'ambiguous-and-incident') stopAmbiguousReceivers(run, message, decision);
  }
  if (isFirst) rememberId(run, message);
}

function setOutcome(run: Run, message: Message, outcome: Outcome): void {
  const change = Number(outcome.state === 'held') - Number(message.state === 'held');
  message.channel.heldCount += change;
  run.heldCount += change;
  message.outcome = outcome;
}

function close(run: Run, message: Message, outcome: Outcome): void {
  setOutcome(run, message, outcome);
  run.log.add(EVENT['message-closed'], message, undefined);
}

function deliver(run: Run, message: Message, decision: Decision): void {
  const { outcome, waits, starts, owners } = decision;
  noteDoubts(run, message, decision);
  setOutcome(run, message, outcome);
  for (let at = 0; at < waits.length; at++) {
    const wait = waits[at]!;
    // An earlier delivery of the same message may have taken this wait's token away.
    if (!wait.open) continue;
    fire(run, wait, handOver(run, message, wait.port, wait.scope));
    react(run);
  }
  for (let at = 0; at < starts.length; at++) {
    const port = starts[at]!;
    const instance = createInstance(run, run.current.get(port.processId)!, EMPTY);
    receiveAtStart(run, instance, port.node, handOver(run, message, port, instance));
  }
  if (owners) for (const owner of owners) joinOwner(run, message, owner);
}

function joinOwner(run: Run, message: Message, { instance, port }: Receiver): void {
  const node = instance.body.starts.find(({ id }) => id === port.node.id);
  receiveAtStart(run, instance, node!, handOver(run, message, port, instance));
}

function handOver(run: Run, message: Message, port: Port, scope: Scope): Receipt {
  const { instance } = scope;
  const { sender } = message.envelope;
  const receipt = new Receipt(message, instance, port);
  message.receivers = including<Receiver>(message.receivers, receipt);
  run.log.add(EVENT['message-received'], message, instance);
  if (sender && message.channel.kind === 'message') pair(run, sender, { scope, conversation: port.conversation });
  return receipt;
}

function keep(run: Run, message: Message, decision: Decision): void {
  const { outcome } = decision;
  if (message.state === 'held') {
    if (outcome !== message.outcome) recordAttempt(run, message, decision);
    message.outcome = outcome;
    return;
  }
  const expires = expiryOf(run, message);
  if (expires <= run.clock.now) return close(run, message, outcomeOf('expired', outcome.rule, outcome.reason));
  recordAttempt(run, message, decision);
  setOutcome(run, message, outcome);
  file(run, message);
  message.hold!.expires = expires;
  if (expires < Infinity) run.clock.alarms.push(new Expiry(run, message));
}

function recordAttempt(run: Run, message: Message, { outcome, waits, starts, owners = [] }: Decision): void {
  const hold = (message.hold ??= new Hold());
  const candidates =
    outcome.state === 'held'
      ? owners
      : [
          ...waits.map(({ port, scope }) => ({ instance: scope.instance, port })),
          ...owners,
          ...starts.map((port) => ({ instance: undefined, port })),
        ];
  const stalled = { message, outcome, position: run.log.length, candidates };
  hold.attempts = hold.attempts.concat(stalled);
  run.log.add(EVENT['message-stalled'], stalled, undefined);
}

export class Expiry implements Alarm {
  readonly message: Message;
  readonly due: number;
  readonly order: number;

  constructor(run: Run, message: Message) {
    this.message = message;
    this.due = message.hold!.expires;
    this.order = run.clock.nextOrder('expiry');
  }

  get open(): boolean {
    return this.message.state === 'held';
  }

  ring(run: Run): void {
    const { rule, reason } = presentOutcome(run, this.message);
    close(run, this.message, outcomeOf('expired', rule, reason));
  }
}

/** A held message's reason changes with what happens around it, also when that is no cause to route it again. */
export function presentOutcome(run: Run, message: Message): Outcome {
  if (message.state !== 'held') return message.outcome;
  const { outcome } = decide(run, message);
  return outcome.state === 'held' ? outcome : message.outcome;
}

function stopAmbiguousReceivers(run: Run, message: Message, { waits }: Decision): void {
  for (const rivals of Map.groupBy(waits, ({ scope }) => scope.instance).values()) {
    const { host, node } = rivals.at(-1)!;
    if (rivals.length < 2 || !(host instanceof Token) || host.phase === 'incident') continue;
    const text = `${message.channel.name} matches ${rivals.map((wait) => wait.node.label).join(' and ')}.`;
    raiseIncident(run, host, new Fault('ambiguous-receive', text, { node }), () => reenter(run, host));
  }
}

function releaseThrower(run: Run, token: Token): void {
  const { progress } = token;
  if (token.phase !== 'resting' || progress?.kind !== 'signals' || --progress.unrouted > 0) return;
  attempt(run, token, () => token.node.behavior.elapsed!(run, token));
}
