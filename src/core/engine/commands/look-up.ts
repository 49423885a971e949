import { InputError } from '../../input-error.ts';
import type { Run } from '../state/run.ts';
import type { Deployment, Instance } from '../state/scope.ts';

const NAMES_OFFERED = 12;

export function listed(names: Iterable<string>): string {
  const some = Iterator.from(names)
    .take(NAMES_OFFERED + 1)
    .toArray();
  return some.map((name, at) => (at < NAMES_OFFERED ? name : '…')).join(', ');
}

export function unknownName(what: string, name: string, known: Iterable<string>): InputError {
  const names = listed(known);
  return new InputError(`there is no ${what} "${name}"; the project has ${names || 'none'}`);
}

export function findInstance(run: Run, name: string): Instance | undefined {
  const [, process = '', number] = /^(.*)#([1-9]\d*)$/s.exec(name) ?? [];
  return run.rosters.get(process)?.[Number(number) - 1];
}

export function requireInstance(run: Run, name: string): Instance {
  const instance = findInstance(run, name);
  if (instance) return instance;
  const last = run.rosters.values().flatMap((roster) => (roster.length ? [roster.at(-1)!.name] : []));
  throw new InputError(`there is no instance "${name}"; the newest are: ${listed(last) || 'none has started'}`);
}

/** Newest first, so that the many that ended long ago are not visited. */
function* liveInstancesOf(deployment: Deployment): Generator<Instance> {
  const { roster } = deployment;
  for (let at = roster.length - 1, left = deployment.live; left > 0; at--) {
    const instance = roster[at]!;
    if (instance.state !== 'active' || instance.deployment !== deployment) continue;
    left--;
    yield instance;
  }
}

/** The named instance's answer, or without a name that of the only live instance which has one. */
export function findIn<Found>(
  run: Run,
  name: string | undefined,
  wanted: string,
  search: (instance: Instance) => Found | undefined,
  explain: (instance: Instance) => string,
): Found {
  if (name !== undefined) {
    const instance = requireInstance(run, name);
    const found = search(instance);
    if (found) return found;
    throw new InputError(`${name} has no ${wanted}; ${explain(instance)}`);
  }
  const having = run.deployments
    .values()
    .flatMap(liveInstancesOf)
    .filter(search)
    .take(NAMES_OFFERED + 1)
    .toArray()
    .sort((a, b) => a.number - b.number);
  if (having.length === 1) return search(having[0]!)!;
  if (!having.length) throw new InputError(`no instance has a ${wanted}`);
  throw new InputError(`several instances have a ${wanted}; name one: ${listed(having.map((one) => one.name))}`);
}
