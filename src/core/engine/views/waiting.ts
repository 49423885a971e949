import { labelOf } from '../../project/elements.ts';
import { ConditionWatch } from '../execution/condition-watch.ts';
import { Delay, Timer } from '../execution/timers.ts';
import { View } from '../execution/variables.ts';
import { Wait } from '../routing/wait.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';
import { Prompt, type Subscription } from '../state/subscription.ts';
import { progressOf, Token } from '../state/token.ts';
import { subscriptionsIn, tokensIn } from '../state/walk.ts';
import { digestOf } from './digest.ts';
import { type ShownKey, showKey } from './keys.ts';
import { type Filter, mapPage, type Page, pageAcrossInstances, type Range, searchFor } from './listing.ts';
import { type Place, placeOf } from './places.ts';

export type WaitKind = 'message' | 'signal' | 'timer' | 'task' | 'condition' | 'choice' | 'incident';

export interface WaitRow extends Place {
  instance: string;
  /** Among the instance's open subscriptions at this element. */
  index: number;
  kind: WaitKind;
  /** What it waits for. With `due`, the time is to follow. */
  text: string;
  keys: ShownKey[];
  due?: number;
  /** The `loopCounter` of a task. */
  iteration?: number;
  choice?: { flows: { id: string; label: string }[]; takesOne: boolean };
}

/** Something that an instance listens for, or a token that needs the user. */
export interface Rest {
  on: Subscription | Token;
  index: number;
}

export function restsIn(instance: Instance): Rest[] {
  const stopped = tokensIn(instance).filter(({ phase }) => phase === 'choosing' || phase === 'incident');
  const counts = new Map<string, number>();
  return [...subscriptionsIn(instance), ...stopped].map((on) => {
    const index = counts.get(on.node.id) ?? 0;
    counts.set(on.node.id, index + 1);
    return { on, index };
  });
}

export function kindOf({ on }: Rest): WaitKind {
  if (on instanceof Token) return on.phase === 'incident' ? 'incident' : 'choice';
  if (on instanceof Wait) return on.port.channel.kind;
  return on instanceof Prompt ? 'task' : on instanceof ConditionWatch ? 'condition' : 'timer';
}

export const isTodo = (kind: string | undefined): boolean =>
  kind === 'task' || kind === 'choice' || kind === 'incident';

function textOf(rest: Rest): string {
  const { on } = rest;
  if (on instanceof Wait) {
    const lack = on.isDormant ? ', once its key is set' : on.demands.includes(null) ? ', once its data is set' : '';
    return on.port.channel.name + lack;
  }
  if (on instanceof Token) return on.scope.instance.extras?.incidents?.get(on)?.text ?? 'Your choice of a path';
  if (on instanceof Timer) return on instanceof Delay ? 'Its end at' : 'Its timer at';
  return on instanceof Prompt ? 'You to complete it' : 'Its condition';
}

const keysOf = ({ on }: Rest): ShownKey[] =>
  on instanceof Wait ? on.demands.flatMap((demand) => (demand ? showKey(demand) : [])) : [];

export function waitRowOf(run: Run, rest: Rest): WaitRow {
  const { on, index } = rest;
  const kind = kindOf(rest);
  const instance = on.scope.instance.name;
  const row: WaitRow = { ...placeOf(on.node), instance, index, kind, text: textOf(rest), keys: keysOf(rest) };
  if (on instanceof Timer) row.due = on.due;
  if (on instanceof Prompt) {
    const counter = new View(run, on.scope).lookup('loopCounter');
    if (typeof counter === 'number') row.iteration = counter;
  }
  if (on instanceof Token && kind === 'choice') {
    const flows = progressOf(on, 'choice').open.map(({ id, element, target }) => ({
      id,
      label: element.name ? labelOf(element) : `To ${target.label}`,
    }));
    row.choice = { flows, takesOne: on.node.element.type === 'exclusiveGateway' };
  }
  return row;
}

/** Every open wait. `only` is a `WaitKind`. */
export function waitRows(run: Run, filter: Filter, range: Range): Page<WaitRow> {
  const isFound = searchFor(filter, (rest: Rest) => {
    const { node, scope } = rest.on;
    return [scope.instance.name, node.label, node.id, textOf(rest), ...keysOf(rest).map(({ text }) => text)].join(' ');
  });
  const isWanted = (rest: Rest): boolean => (!filter.only || kindOf(rest) === filter.only) && isFound(rest);
  const { rests, todos } = digestOf(run);
  const list = { name: 'waits', tally: isTodo(filter.only) ? todos : rests, itemsIn: restsIn, isWanted };
  return mapPage(pageAcrossInstances(run, list, filter, range), (rest) => waitRowOf(run, rest));
}
