// The preview and "why not?" in a large run, as the worker answers them.
import { sampleForm } from '../../../src/core/engine/explain/compose/form.ts';
import { previewForm } from '../../../src/core/engine/explain/compose/preview-form.ts';
import { explainMessage } from '../../../src/core/engine/explain/explain-message.ts';
import { explainWaiting } from '../../../src/core/engine/explain/explain-waiting.ts';
import { previewOf } from '../../../src/core/engine/explain/preview.ts';
import { indexAhead } from '../../../src/core/engine/explain/search/search.ts';
import { runOf, sales } from '../../../src/core/engine/explain/testing/runs.ts';
import { reportOf } from '../../../src/core/engine/report.ts';
import { definitionOf, type MessageKind } from '../../../src/core/project/catalogue.ts';
import { boundary } from '../../../src/core/testing/index.ts';
import type { Figure } from '../figure.ts';
import { counted, millisecondsOf } from '../timing.ts';

const GOAL = 100;
const SPEC = { keys: { PO: ['po', 'supplier'] }, properties: { supplier: 'int' } };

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
  const size = `${counted(instances)} waiting`;
  const ask = (when: string) =>
    Object.entries(questions).map(([name, question]) => within(`${name}, ${size}, ${when}`, millisecondsOf(question)));

  const first = ask('first question');
  const slices: number[] = [];
  for (let isBehind = true; isBehind;) slices.push(millisecondsOf(() => (isBehind = indexAhead(run))));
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

/** Every instance waits for the same value, so each is a match. */
async function crowdFigures(instances: number): Promise<Figure[]> {
  const Sales = [sales(), boundary('recall', 'wait', { signal: 'Recall' })];
  const { run, send, why } = await runOf({ processes: { Sales } });
  for (let number = 0; number < instances; number++) send('Order', { po: 'A' });
  send('Invoice', { po: 'A' });
  const preview = (kind: MessageKind, name: string) =>
    millisecondsOf(() => previewOf(run, { kind, name, payload: { po: 'A' } }));
  const size = `${counted(instances)} matches`;
  return [
    within(`Preview of an ambiguous message, ${size}`, preview('message', 'Invoice')),
    within(`Why not for it, ${size}`, millisecondsOf(why)),
    within(`Preview of a signal, ${size}`, preview('signal', 'Recall')),
  ];
}

async function reportFigure(held: number): Promise<Figure> {
  const { run, send } = await waitingRun(held);
  for (let number = 0; number < held; number++) send('Invoice', { po: `ab-${number}`, supplier: number % 50 });
  const milliseconds = millisecondsOf(() => reportOf(run, { ended: true }));
  return {
    work: `Report, ${counted(held)} waiting and as many held`,
    measured: `${Math.round(milliseconds)} ms`,
  };
}

export async function measure(): Promise<Figure[]> {
  return [
    ...(await questionFigures(100_000)),
    ...(await questionFigures(1_000_000)),
    ...(await crowdFigures(100_000)),
    ...(await crowdFigures(1_000_000)),
    await reportFigure(25_000),
    await reportFigure(100_000),
  ];
}
