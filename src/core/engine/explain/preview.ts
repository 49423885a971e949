// What sending a message would do, by the decision that routing itself makes.
import { formatDuration } from '../../values/time.ts';
import type { SendCommand } from '../commands/command.ts';
import { keepsListening } from '../execution/triggers.ts';
import { decide } from '../routing/decide.ts';
import { type Decision, isTaken, outcomeOf } from '../routing/decision.ts';
import { expiryOf } from '../routing/held.ts';
import type { Message, Outcome } from '../routing/message.ts';
import type { Port } from '../routing/port.ts';
import type { Wait } from '../routing/wait.ts';
import type { Run } from '../state/run.ts';
import type { Deployment, Scope } from '../state/scope.ts';
import type { Host } from '../state/subscription.ts';
import { Token } from '../state/token.ts';
import { cautionsAt } from './cautions.ts';
import { draftsOf } from './compose/drafts.ts';
import { placesOf } from './explain-message.ts';
import type { Verdict } from './explanation.ts';
import { leadsOf } from './leads.ts';
import { Search } from './search/search.ts';
import { listOf, named, nodeTerm, type Place, placeTerms, say, type Sentence } from './sentence.ts';
import type { Routed } from './summary.ts';
import { isUnmatched, verdictOf } from './verdict.ts';

const MOST_RECEIVERS = 100;

/** One copy's fate. */
export interface Forecast extends Verdict {
  headline: Sentence;
  /** The first receivers, as a report will name them. */
  to: string[];
  /** How many waits and start events match. */
  matches: number;
  /** Trouble that follows once it has been taken. */
  cautions: Sentence[];
}

export interface Preview {
  forecasts: Forecast[];
  /** Set when the run may move on before the message is routed. */
  caveat: string | undefined;
  isPartial: boolean;
}

/** Throws the `InputError` that sending would. */
export function previewOf(run: Run, command: SendCommand): Preview {
  const search = new Search(run, 'quick');
  const forecasts = draftsOf(run, command).map((message) => forecastOf(search, message));
  return { forecasts, caveat: caveatOf(run, command, forecasts), isPartial: search.isPartial };
}

function caveatOf(
  { ready, unrouted, clock, deployments }: Run,
  { delay }: SendCommand,
  forecasts: Forecast[],
): string | undefined {
  if (delay !== undefined) return 'That is if it arrived now. Timers and other messages may come before it.';
  const isMoving = ready.size || unrouted.items.length || clock.now < clock.horizon;
  if (isMoving) return 'That is as things stand. The run has steps left, and makes them first.';
  const calls = ({ process }: Deployment): boolean =>
    process.nodes.some(({ element }) => element.type === 'callActivity');
  const mayInterfere = forecasts.slice(0, -1).some(isTaken) && deployments.some(calls);
  return mayInterfere
    ? 'That is as things stand. A process that one copy moves may call the next one first.'
    : undefined;
}

function forecastOf(search: Search, message: Message): Forecast {
  const { run } = search;
  const decision = decide(run, message);
  const outcome = finalOutcome(run, message, decision.outcome);
  const first = decision.waits.slice(0, MOST_RECEIVERS);
  const waits = isTaken(outcome) ? reached(first) : first;
  const places = placesOf({ ...decision, waits });
  const takers: { port: Port; scope?: Scope }[] = isTaken(outcome)
    ? [...waits, ...decision.starts.map((port) => ({ port }))]
    : [];
  const matches = places.length + decision.waits.length - first.length;
  const routed = { message, outcome, places };
  return {
    ...verdictOf(search, routed, isUnmatched(routed) ? leadsOf(search, message, 'wide') : []),
    headline: headlineOf(run, routed, matches),
    to: isTaken(outcome) ? namesOf(run, places) : [],
    matches,
    cautions: takers.flatMap(({ port, scope }) => cautionsAt(run, message, port, scope)),
  };
}

function finalOutcome(run: Run, message: Message, outcome: Outcome): Outcome {
  const expiresAtOnce = outcome.state === 'held' && expiryOf(run, message) <= run.clock.now;
  return expiresAtOnce ? outcomeOf('expired', outcome.rule, outcome.reason) : outcome;
}

/** A message for all is handed over oldest wait first, and one wait's token can end another's wait. */
function reached(waits: Decision['waits']): Wait[] {
  const ended = new Set<Host>();
  const isEnded = (host: Host | undefined): boolean =>
    host !== undefined && (ended.has(host) || isEnded(host instanceof Token ? host.scope : host.opener));
  return waits.filter((wait) => {
    if (isEnded(wait.host)) return false;
    const { duration, parallel } = wait.node.element;
    if (!keepsListening(wait.node) && duration === undefined && !parallel) ended.add(wait.host);
    return true;
  });
}

function namesOf({ rosters }: Run, places: readonly Place[]): string[] {
  const started = new Map<string, number>();
  return places.map(({ instance, port: { processId, node } }) => {
    if (instance) return `${instance.name}/${node.id}`;
    started.set(processId, (started.get(processId) ?? rosters.get(processId)!.length) + 1);
    return `${processId}#${started.get(processId)}/${node.id}`;
  });
}

function headlineOf(run: Run, { message, outcome: { state }, places }: Routed, matches: number): Sentence {
  const { processes } = message.envelope;
  const will = processes ? say`The copy for ${listOf(processes, named)} will` : 'Will';
  if (state === 'delivered') return say`${will} be delivered to ${listOf(places, placeTerms, matches)}`;
  if (state === 'started') {
    return say`${will} start ${listOf(places, ({ port }) => say`${named(port.processId)} at ${nodeTerm(port.node)}`)}`;
  }
  if (state === 'expired') return say`${will} ${named('expire')} at once`;
  const left = state === 'held' ? expiryOf(run, message) - run.clock.now : Infinity;
  const until = left < Infinity ? ` for up to ${formatDuration(left)}` : '';
  return say`${will} be ${state === 'duplicate' ? 'a ' : ''}${named(state)}${until}`;
}
