import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openProject } from '../open-project.ts';
import { projectFiles } from '../testing/index.ts';
import { execute } from './commands/execute.ts';
import { step } from './execution/agenda.ts';
import { reportOf } from './report.ts';
import { decide } from './routing/decide.ts';
import { findHolding, holdingsOf } from './routing/key-table.ts';
import { matches } from './routing/matcher.ts';
import { RULE_SETS } from './routing/rule-sets.ts';
import { isOpenWait } from './routing/wait.ts';
import { createRun } from './simulation.ts';
import { scopesIn, subscriptionsIn, tokensIn } from './state/walk.ts';
import { RANDOM_KEYS, randomCommands, randomProject } from './testing/random-project.ts';

const anyRules = fc.constantFrom(...RULE_SETS.map(({ id }) => id));

/** Calls `check(project, commands, rules)` on seeded random runs. */
function forRuns(seed, check, rules = anyRules) {
  const property = fc.asyncProperty(randomProject, randomCommands, rules, async (spec, commands, id) =>
    check(await openProject(projectFiles(spec)), commands, id),
  );
  return fc.assert(property, { seed, numRuns: 200 });
}

function play(project, commands, rules, { beforeMove, atRest } = {}) {
  const run = createRun(project, { rules });
  for (const command of commands) {
    execute(run, command);
    do beforeMove?.(run);
    while (step(run));
    atRest?.(run);
  }
  return run;
}

const instancesOf = (run) => [...run.rosters.values()].flat();
const waitsOf = (run) => instancesOf(run).flatMap((instance) => [...subscriptionsIn(instance)].filter(isOpenWait));
const nextToRoute = (run) =>
  run.ready.toArray().some(({ phase }) => phase === 'ready') ? undefined : run.unrouted.peek();
const isToRoute = (message) => message?.state === 'pending' || message?.state === 'held';
const scan = (run, message) => waitsOf(run).filter((wait) => matches(run, wait, message));

test('every message has exactly one state, and the log tells of its end once', () =>
  forRuns(1, (project, commands, rules) => {
    const run = play(project, commands, rules);
    const events = [...run.log.since(0)];
    const count = (kind, message) => events.filter((event) => event.kind === kind && event.subject === message).length;
    const rows = reportOf(run, { ended: true }).messages;
    for (const [at, message] of run.messages.entries()) {
      const { state, to, reason } = rows[at];
      const isTaken = state === 'delivered' || state === 'started';
      expect(state).not.toBe('pending');
      expect([to.length > 0, reason === undefined]).toEqual([isTaken, isTaken || state === 'sent']);
      expect(['message-sent', 'message-received', 'message-closed'].map((kind) => count(kind, message))).toEqual([
        1,
        to.length,
        Number(!isTaken && state !== 'held'),
      ]);
    }
    expect(run.heldCount).toBe(rows.filter(({ state }) => state === 'held').length);
  }));

test('no delivery breaks a condition', async () => {
  const variableOf = (scope, name) => scope && (scope.variables[name] ?? variableOf(scope.parent, name));
  let compared = 0;
  const beforeMove = (run) => {
    const message = nextToRoute(run);
    const { outcome, waits } = isToRoute(message) ? decide(run, message) : {};
    for (const { node, scope } of outcome?.state === 'delivered' ? waits : []) {
      for (const { key, mode } of node.element.correlations) {
        const carried = RANDOM_KEYS[key].map((property) => message.payload[property]);
        const held = findHolding(scope, run.switchboard.tableOf(key))?.value.parts;
        const wanted = mode === 'data' ? [variableOf(scope, 'b')] : held;
        if (mode === 'initiate' || carried.includes(undefined) || (mode === 'join' && !held)) continue;
        expect(carried).toEqual(wanted);
        compared++;
      }
    }
  };
  await forRuns(
    2,
    (project, commands, rules) => void play(project, commands, rules, { beforeMove }),
    fc.constant('safe'),
  );
  expect(compared).toBeGreaterThan(100);
});

test("a key's value never changes", () =>
  forRuns(3, (project, commands, rules) => {
    const seen = new Map();
    const beforeMove = (run) => {
      for (const scope of instancesOf(run).flatMap((instance) => [...scopesIn(instance)])) {
        const now = holdingsOf(scope).map(({ value }) => [value.table.key.id, value.text]);
        const before = seen.get(scope) ?? [];
        if (now.length === before.length && String(now) === String(before)) continue;
        expect(now.slice(0, before.length)).toEqual(before);
        expect(new Map(now).size).toBe(now.length);
        seen.set(scope, now);
      }
    };
    play(project, commands, rules, { beforeMove });
  }));

test('the indexed router finds the waits that a plain scan finds', async () => {
  const states = new Set();
  const beforeMove = (run) => {
    const message = nextToRoute(run);
    if (!isToRoute(message)) return;
    const { outcome, waits } = decide(run, message);
    if (outcome.state === 'duplicate') return;
    const scanned = scan(run, message);
    states.add(outcome.state);
    expect([waits.length, waits.every((wait) => scanned.includes(wait))]).toEqual([scanned.length, true]);
  };
  const rules = fc.constantFrom('safe', 'oracle', 'camunda7', 'flowable');
  await forRuns(4, (project, commands, id) => void play(project, commands, id, { beforeMove }), rules);
  expect([...states]).toEqual(expect.arrayContaining(['delivered', 'started', 'ambiguous', 'held', 'invalid']));
});

test('at rest, no message is held that could go somewhere', () =>
  forRuns(5, (project, commands, rules) => {
    const atRest = (run) => {
      for (const message of run.messages.filter(({ state }) => state === 'held')) {
        expect([decide(run, message).outcome.state, scan(run, message).length]).toEqual(['held', 0]);
      }
    };
    play(project, commands, rules, { atRest });
  }));

test('the counts per element are those of the tokens', () =>
  forRuns(6, (project, commands, rules) => {
    const run = play(project, commands, rules);
    for (const { process, tokens, roster } of run.deployments) {
      const nodes = roster.flatMap((instance) => Array.from(tokensIn(instance), ({ node }) => node));
      expect([...tokens]).toEqual(process.nodes.map((node) => nodes.filter((at) => at === node).length));
    }
  }));

test('a replay gives the same log, also when questions were asked in between', () =>
  forRuns(7, (project, commands, rules) => {
    const logOf = ({ log }) =>
      Array.from(log.since(0), ({ kind, subject, instance, position }) =>
        [log.timeAt(position), kind, subject?.id ?? subject?.number ?? subject?.text, instance?.name].join(' '),
      );
    const first = play(project, commands, rules, { atRest: (run) => reportOf(run, { ended: false }) });
    const second = play(project, commands, rules);
    expect(logOf(second)).toEqual(logOf(first));
    expect(reportOf(second, { ended: true })).toEqual(reportOf(first, { ended: true }));
  }));
