import { stringifyJson } from '../../values/json.ts';
import { findInstance } from '../commands/look-up.ts';
import { type InstanceReport, stateOf } from '../report.ts';
import { correlationIdOf } from '../routing/correlation-id.ts';
import type { Run } from '../state/run.ts';
import type { Instance } from '../state/scope.ts';
import { tokensIn } from '../state/walk.ts';
import { holdingsIn, type KeyRow, keyRowOf } from './keys.ts';
import { type Place, placeOf } from './places.ts';
import { restsIn, type WaitRow, waitRowOf } from './waiting.ts';

/** The first or last few, and how many there are. */
export interface Some<Item> {
  items: Item[];
  total: number;
}

export interface InstanceDetail {
  name: string;
  file: string;
  state: InstanceReport['state'];
  correlationId: string;
  caller: string | undefined;
  /** Values as JSON. */
  variables: Some<{ name: string; value: string }>;
  keys: Some<KeyRow>;
  waits: Some<WaitRow>;
  /** The last elements that it has left. */
  path: Some<Place & { time: number; isCancelled: boolean }>;
  /** Ids of all the elements and flows that it has passed, and of the elements where its tokens are. */
  visited: string[];
  present: string[];
}

const MOST_ITEMS = 100;
const LONGEST_VALUE = 2000;

function some<From, To>(all: From[], itemOf: (item: From) => To): Some<To> {
  return { items: all.slice(0, MOST_ITEMS).map(itemOf), total: all.length };
}

function historyOf({ log }: Run, instance: Instance): Pick<InstanceDetail, 'path' | 'visited'> {
  const visited = new Set<string>();
  const items: InstanceDetail['path']['items'] = [];
  let total = 0;
  for (let position = log.length - 1; position >= 0; position--) {
    if (log.instanceAt(position) !== instance) continue;
    const { kind, subject } = log.at(position);
    if (kind === 'instance-started') break;
    if (kind === 'flow-taken') visited.add(subject.id);
    if (kind !== 'node-completed' && kind !== 'node-cancelled') continue;
    visited.add(subject.id);
    if (++total > MOST_ITEMS) continue;
    items.push({ ...placeOf(subject), time: log.timeAt(position), isCancelled: kind === 'node-cancelled' });
  }
  return { path: { items: items.reverse(), total }, visited: [...visited] };
}

export function instanceDetail(run: Run, name: string): InstanceDetail | undefined {
  const instance = findInstance(run, name);
  if (!instance) return undefined;
  const shortened = (text: string): string => (text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text);
  return {
    name,
    file: instance.deployment.process.file,
    state: stateOf(instance),
    correlationId: correlationIdOf(instance),
    caller: instance.opener?.scope.instance.name,
    variables: some(Object.entries(instance.variables), ([variable, value]) => ({
      name: variable,
      value: shortened(stringifyJson(value)),
    })),
    keys: some(holdingsIn(instance), keyRowOf),
    waits: some(restsIn(instance), (rest) => waitRowOf(run, rest)),
    ...historyOf(run, instance),
    present: [...new Set(tokensIn(instance).map(({ node }) => node.id))],
  };
}
