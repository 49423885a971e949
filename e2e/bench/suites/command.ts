// The command, as a user starts it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as bpmn from '../../../src/core/testing/index.ts';
import { drawnProject } from '../drawn-diagram.ts';
import type { Figure } from '../figure.ts';
import { orderProject, orderTraffic } from '../orders.ts';
import { counted, inTurns, millisecondsOf, ratioFigure } from '../timing.ts';

type Files = Record<string, string>;

const node =
  (...args: string[]) =>
  (): number =>
    millisecondsOf(() => execFileSync(process.execPath, args, { stdio: 'ignore' }));
const correlate = (...args: string[]): (() => number) => node('dist/cli/correlate.js', ...args);

function write(folder: string, files: Files): string {
  mkdirSync(folder);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

function longScenario(steps: number, seed: number): bpmn.ProjectSpec {
  const sent = Object.values(orderTraffic('plain', steps / 2, seed)).flat();
  const lines = sent.map(({ name, options }) => `  - send: ${name}\n    payload: ${JSON.stringify(options.payload)}\n`);
  return { ...orderProject('plain'), files: { 'long.scenario.yaml': `steps:\n${lines.join('')}` } };
}

/** Files of 100 elements, each a process that waits for nine messages. */
function manyFiles(elements: number): bpmn.ProjectSpec {
  const processOf = (id: string): bpmn.Content => {
    const steps = Array.from({ length: 98 }, (_, at) =>
      at % 10 === 9 ? bpmn.receive(`${id}_${at}`, `${id} ${at}`, { match: 'K' }) : bpmn.task(`${id}_${at}`),
    );
    return bpmn.path(bpmn.start(`${id}_start`, { message: id, initiate: 'K' }), ...steps, bpmn.end(`${id}_end`));
  };
  const ids = Array.from({ length: elements / 100 }, (_, at) => `P${at}`);
  return { keys: { K: ['k'] }, processes: Object.fromEntries(ids.map((id) => [id, processOf(id)])) };
}

/** Each receiver has an event type and a correlation parameter of its own. */
function flowableFile(types: number): Files {
  const receivers = Array.from({ length: types }, (_, at) => {
    const extensions = `<f:eventType>e${at}</f:eventType><f:eventCorrelationParameter name="p${at}" value="\${p}"/>`;
    return `<receiveTask id="r${at}"><extensionElements>${extensions}</extensionElements></receiveTask>`;
  });
  const namespaces = 'xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:f="http://flowable.org/bpmn"';
  return {
    'events.bpmn': `<definitions ${namespaces}><process id="P">${receivers.join('\n')}</process></definitions>`,
  };
}

export async function measure(seed: number): Promise<Figure[]> {
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'bench-'));
  const examples = ['order-fulfilment', 'credit-score', 'email-conversation'];
  const [bare, ...runs] = await inTurns(11, [
    node('-e', '0'),
    ...examples.map((id) => correlate('run', `public/examples/${id}`)),
  ]);
  const figures = runs.map((time, at) =>
    ratioFigure(`run on the example ${examples[at]}`, time / bare!, 'node -e 0', 4),
  );

  async function grown(work: string, size: number, command: (size: number) => () => number): Promise<void> {
    const [small, large] = await inTurns(3, [command(size), command(10 * size)]);
    const measured = `${(small! / bare!).toFixed(1)} times node -e 0; ten times the size takes ${(large! / small!).toFixed(1)} times as long`;
    figures.push({ work: work.replace('#', counted(size)), measured });
  }
  const at = (name: string, size: number): string => join(scratch.path, `${name}-${size}`);
  await grown('run on a scenario of # steps', 2000, (size) =>
    correlate('run', write(at('long', size), bpmn.projectFiles(longScenario(size, seed)))),
  );
  await grown('check on # elements', 500, (size) =>
    correlate('check', write(at('wide', size), bpmn.projectFiles(manyFiles(size)))),
  );
  await grown('import of # elements without DI', 500, (size) =>
    correlate('import', at('wide', size), '--out', at('drawn', size), '--force'),
  );
  for (const target of ['bpmn', 'camunda8']) {
    await grown(`export of # elements to ${target}`, 500, (size) =>
      correlate('export', at('drawn', size), '--to', target, '--out', at(target, size), '--force'),
    );
  }
  await grown('import of # Flowable event types', 400, (size) =>
    correlate('import', write(at('flowable', size), flowableFile(size)), '--out', at('lifted', size), '--force'),
  );
  const scenario = { 'begin.scenario.yaml': 'steps:\n  - send: Begin P00\n    payload: { orderId: A }\n' };
  await grown('run on one file of # elements', 5000, (size) =>
    correlate('run', write(at('one', size), { ...drawnProject([size], seed), ...scenario })),
  );
  await grown('check on one file of # elements', 5000, (size) => correlate('check', at('one', size)));
  await grown('export of one file of # elements to bpmn', 5000, (size) =>
    correlate('export', at('one', size), '--to', 'bpmn', '--out', at('one-exported', size), '--force'),
  );
  return figures;
}
