// Brings a project into a run: at its start, and after each edit.
import { isThrowing } from '../project/elements.ts';
import type { ProjectModel } from '../project/project.ts';
import { toPropertyValue } from '../values/property-type.ts';
import { setStartTimers } from './execution/starts.ts';
import { compileDiagram } from './model/compile.ts';
import type { CompiledProcess } from './model/node.ts';
import { file, wake } from './routing/held.ts';
import { findHolding, holdingsOf, type KeyTable } from './routing/key-table.ts';
import { hold } from './routing/keys.ts';
import type { Port } from './routing/port.ts';
import { EVENT } from './state/event-log.ts';
import type { Run } from './state/run.ts';
import type { Deployment } from './state/scope.ts';
import { scopesIn } from './state/walk.ts';

export function deploy(run: Run): void {
  const { switchboard, project, current } = run;
  const earlier = new Map(current);
  current.clear();
  for (const process of project.diagrams.flatMap(compileDiagram)) {
    const unchanged = earlier.get(process.id);
    current.set(process.id, unchanged?.process === process ? unchanged : newDeployment(run, process));
  }

  for (const [kind, list] of [
    ['message', 'messages'],
    ['signal', 'signals'],
  ] as const) {
    for (const { name } of project.catalogue[list]) switchboard.channelOf(kind, name);
    for (const name of project.diagrams.flatMap((diagram) => diagram[list])) switchboard.channelOf(kind, name);
  }
  const byProcessId = [...current.keys()].sort().map((id) => current.get(id)!);
  for (const port of byProcessId.flatMap((deployment) => receivingPortsOf(run, deployment))) {
    port.channel.receivers.push(port);
  }
  for (const [id, deployment] of current) if (earlier.get(id) !== deployment) setStartTimers(run, deployment);
}

function newDeployment(run: Run, process: CompiledProcess): Deployment {
  const { length } = process.nodes;
  const roster = run.rosters.getOrInsertComputed(process.id, () => []);
  const deployment = { process, roster, tokens: new Int32Array(length), completions: new Int32Array(length), live: 0 };
  run.deployments.push(deployment);
  return deployment;
}

function receivingPortsOf(run: Run, { process }: Deployment): Port[] {
  return process.nodes
    .filter((node) => node.element.events.length && !node.iteration)
    .flatMap((node) => run.switchboard.portsOf(node).filter((port) => port !== undefined))
    .filter(({ node }) => !isThrowing(node.element));
}

/** Open waits stay as they are, and running instances keep their diagram. The new catalogue applies to all that follows. */
export function update(run: Run, project: ProjectModel): void {
  const { switchboard } = run;
  const replaced = switchboard.allChannels().flatMap((channel) => channel.receivers.splice(0));
  const tables = [...switchboard.tables.values()];
  run.project = project;
  switchboard.setCatalogue(project.catalogue);
  deploy(run);
  run.log.add(EVENT['model-updated'], undefined, undefined);

  for (const deployment of run.deployments) {
    if (!deployment.live || run.current.get(deployment.process.id) === deployment) continue;
    for (const port of receivingPortsOf(run, deployment)) if (!port.starts) keepWhile(port, () => deployment.live > 0);
  }
  for (const port of replaced) if (port.openWaits > 0) keepWhile(port, () => port.openWaits > 0);

  for (const table of tables) carryValuesOver(run, table, switchboard.tableOf(table.key.id));
  for (const message of run.heldCount ? run.messages : []) {
    if (message.state !== 'held') continue;
    file(run, message);
    wake(run, message);
  }
}

function keepWhile(port: Port, needed: () => boolean): void {
  port.stillNeeded = needed;
  port.channel.receivers.push(port);
}

/** An owner keeps its value under an edited key, as far as the properties that it has make one. */
function carryValuesOver(run: Run, old: KeyTable, edited: KeyTable): void {
  const positions = edited.properties.map(({ id }) => old.properties.findIndex((property) => property.id === id));
  if (old === edited || !positions.length || positions.includes(-1)) return;
  // By instance, since the table's own order depends on what has been previewed.
  const live = run.rosters
    .values()
    .flatMap((roster) => roster)
    .filter(({ state }) => state === 'active');
  for (const { value, scope, node } of live.flatMap(scopesIn).flatMap(holdingsOf)) {
    if (value.table !== old || findHolding(scope, edited)) continue;
    const parts = edited.properties.map(({ type }, at) => toPropertyValue(value.parts[positions[at]!], type));
    if (parts.every((part) => typeof part === 'string')) hold(run, scope, node, edited.ofParts(parts));
  }
}
