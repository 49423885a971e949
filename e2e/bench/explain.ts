// The preview and "why not?" in a large run, as the worker answers them.
import { sampleForm } from '../../src/core/engine/explain/compose/form.ts';
import { previewForm } from '../../src/core/engine/explain/compose/preview-form.ts';
import { explainMessage } from '../../src/core/engine/explain/explain-message.ts';
import { explainWaiting } from '../../src/core/engine/explain/explain-waiting.ts';
import { indexAhead } from '../../src/core/engine/explain/search/search.ts';
import { runOf } from '../../src/core/engine/explain/testing/runs.ts';
import { reportOf } from '../../src/core/engine/report.ts';
import { definitionOf } from '../../src/core/project/catalogue.ts';
import type { Figure } from './figure.ts';

const GOAL = 100;
const SPEC = { keys: { PO: ['po', 'supplier'] }, properties: { supplier: 'int' } };

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const within = (work: string, milliseconds: number): Figure => ({
  work,
  measured: `${milliseconds.toFixed(1)} ms`,
  goal: `${GOAL} ms`,
  met: milliseconds <= GOAL,
});

async function waitingRun(instances: number) {
  const made = await runOf(SPEC);
  for (let number = 0; number < instances; number++) made.send('Order', { po: `Ab-${number}`, supplier: number % 50 });
  return made;
}

async function questionFigures(instances: number): Promise<Figure[]> {
  const { run, send } = await waitingRun(instances);
  const last = instances - 1;
  const payload = { po: `aB-${last}`, supplier: last % 50 };
  const form = {
    ...sampleForm('message', definitionOf(run.catalogue, 'message', 'Invoice')),
    text: JSON.stringify(payload),
  };
  send('Invoice', payload);
  const whyNot = () => explainMessage(run, run.messages.at(-1)!);
  const questions = {
    Preview: () => previewForm(run, form),
    'Why not': whyNot,
    'Why waiting': () => explainWaiting(run, run.rosters.get('Sales')![last]!, 'wait'),
  };
  const size = `${instances.toLocaleString('en')} waiting`;
  const ask = (when: string) =>
    Object.entries(questions).map(([name, question]) => within(`${name}, ${size}, ${when}`, timed(question)));

  const first = ask('first question');
  const slices: number[] = [];
  for (let isBehind = true; isBehind;) slices.push(timed(() => (isBehind = indexAhead(run))));
  const indexed = ask('indexed');
  if (whyNot().nearMisses[0]?.kind !== 'letter-case') throw new Error('The near miss was not found.');
  return [
    ...first,
    {
      work: `Idle indexing, ${size}`,
      measured: `${Math.round(slices.reduce((a, b) => a + b))} ms in ${slices.length} slices`,
    },
    within(`Longest idle slice, ${size}`, Math.max(...slices)),
    ...indexed,
  ];
}

async function reportFigure(held: number): Promise<Figure> {
  const { run, send } = await waitingRun(held);
  for (let number = 0; number < held; number++) send('Invoice', { po: `ab-${number}`, supplier: number % 50 });
  const milliseconds = timed(() => reportOf(run, { ended: true }));
  return {
    work: `Report, ${held.toLocaleString('en')} waiting and as many held`,
    measured: `${Math.round(milliseconds)} ms`,
  };
}

export async function explainFigures(): Promise<Figure[]> {
  return [
    ...(await questionFigures(100_000)),
    ...(await questionFigures(1_000_000)),
    await reportFigure(25_000),
    await reportFigure(100_000),
  ];
}
