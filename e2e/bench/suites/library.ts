// The engine, through the built library.
import assert from 'node:assert/strict';
import { createSimulation, openProject, type Simulation } from 'correlation-studio';
import { parseXmlDocument } from 'slimdom';
import { projectFiles } from '../../../src/core/testing/index.ts';
import type { Figure } from '../figure.ts';
import { orderProject, orderTraffic, randomFrom, type Sent, type Variant } from '../orders.ts';
import { counted, inTurns, millisecondsOf, ratioFigure } from '../timing.ts';

const SMALL = 10_000;
const ROUNDS = 7;

const simulationOf = async (variant: Variant): Promise<Simulation> =>
  createSimulation(await openProject(projectFiles(orderProject(variant))));

function sendAll(simulation: Simulation, messages: Sent[]): number {
  return millisecondsOf(() => {
    for (const { name, options } of messages) simulation.send(name, options);
  });
}

/** Milliseconds for the whole traffic, and its events: messages, and elements completed. */
async function play(variant: Variant, count: number, seed: number): Promise<{ time: number; events: number }> {
  const simulation = await simulationOf(variant);
  const { orders, invoices } = orderTraffic(variant, count, seed);
  const time = sendAll(
    simulation,
    variant === 'every message early' ? [...invoices, ...orders] : [...orders, ...invoices],
  );
  const { instances, messages } = simulation.report();
  const all = Object.values(instances);
  assert.equal(all.filter(({ state }) => state === 'completed').length, count);
  return {
    time,
    events: all.flatMap(({ visits }) => Object.values(visits)).reduce((sum, n) => sum + n, messages.length),
  };
}

async function variants(seed: number, count: number): Promise<Figure[]> {
  const names: Variant[] = ['plain', 'composite keys', 'boundary timers', 'multi-instance', 'every message early'];
  const perEvent = (variant: Variant) => async (): Promise<number> => {
    const { time, events } = await play(variant, count, seed);
    return time / events;
  };
  const [plain, ...others] = await inTurns(count > SMALL ? 3 : ROUNDS, names.map(perEvent));
  return [
    { work: `${counted(count)} orders and invoices`, measured: `${(plain! * 1e6).toFixed(0)} ns per event` },
    ...others.map((cost, at) =>
      ratioFigure(`the same with ${names[at + 1]}`, cost / plain!, 'the plain cost per event', 3),
    ),
  ];
}

async function xml(variant: Variant, seed: number, count: number): Promise<Figure> {
  const texts = Object.values(orderTraffic(variant, count, seed)).flatMap((list) =>
    list.map(({ options }) => options.xml!),
  );
  const parseAll = (): number => millisecondsOf(() => texts.forEach((text) => parseXmlDocument(text)));
  const [parsing, running] = await inTurns(3, [parseAll, async () => (await play(variant, count, seed)).time]);
  return ratioFigure(
    `the same with XML payloads of ${texts[0]!.length} bytes`,
    running! / parsing!,
    'parsing that XML once',
    2,
  );
}

type Waiting = 'waiting instances' | 'held messages';
const TURNS = 50_000;

/** `count` wait throughout: at each turn a random one of them meets its partner, and a new one takes its place. */
function steadyTraffic(waiting: Waiting, count: number, seed: number): { before: Sent[]; turns: Sent[] } {
  const [first, partner] = waiting === 'waiting instances' ? ['Order', 'Invoice'] : ['Invoice', 'Order'];
  const sent = (name: string, n: number): Sent => ({
    name,
    options: { payload: { po: ['PO', seed, n].join('-'), amount: 1 } },
  });
  const random = randomFrom(seed);
  const pool = Array.from({ length: count }, (_, n) => n);
  const before = pool.map((n) => sent(first, n));
  const turns = Array.from({ length: TURNS }, (_, turn) => {
    const at = Math.floor(random() * count);
    return [sent(partner, pool[at]!), sent(first, (pool[at] = count + turn))];
  });
  return { before, turns: turns.flat() };
}

async function growth(waiting: Waiting, seed: number): Promise<Figure> {
  const amid = (count: number) => async (): Promise<number> => {
    const { before, turns } = steadyTraffic(waiting, count, seed);
    const simulation = await simulationOf('plain');
    gc!();
    sendAll(simulation, before);
    return sendAll(simulation, turns);
  };
  const [small, large] = await inTurns(5, [amid(SMALL), amid(100 * SMALL)]);
  return ratioFigure(
    `a message among ${counted(100 * SMALL)} ${waiting}`,
    large! / small!,
    `that among ${counted(SMALL)}`,
    2,
  );
}

async function reporting(seed: number): Promise<Figure> {
  const perMessage = (count: number) => async (): Promise<number> => {
    const simulation = await simulationOf('plain');
    const { orders, invoices } = orderTraffic('plain', count, seed);
    sendAll(simulation, [...orders.slice(count / 2), ...invoices]);
    return millisecondsOf(() => simulation.report()) / count;
  };
  const [small, large] = await inTurns(3, [SMALL, 10 * SMALL].map(perMessage));
  return ratioFigure(
    `a report of ${counted(10 * SMALL)} invoices, half of them held`,
    large! / small!,
    'the cost per row of a tenth',
  );
}

export async function measure(seed: number): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const count of [SMALL, 10 * SMALL]) {
    figures.push(...(await variants(seed, count)));
    for (const variant of ['XML', 'tiny XML'] as const) figures.push(await xml(variant, seed, count));
  }
  return [
    ...figures,
    await growth('waiting instances', seed),
    await growth('held messages', seed),
    await reporting(seed),
  ];
}
