import { type Document, isMap, LineCounter, type Node, parseDocument, visit, type YAMLSeq } from 'yaml';
import { stateOf } from '../../engine/report.ts';
import { presentOutcome } from '../../engine/routing/router.ts';
import { itemsOf } from '../../engine/state/few.ts';
import type { Run } from '../../engine/state/run.ts';
import { stringifyJson } from '../../values/json.ts';
import type { Value } from '../../values/value.ts';
import { type CommandAction, type ScenarioAction, VALUE_FIELDS } from './action.ts';
import { commandOf } from './script.ts';
import type { Timeline } from './timeline.ts';

/** A longer list of expectations is of no use to a reader. */
export const MOST_EXPECTED = 500;

/** Each kind of command: its verb in a scenario, and the field that follows the verb. */
const VERBS = {
  start: ['start', 'process'],
  message: ['send', 'name'],
  signal: ['signal', 'name'],
  complete: ['complete', 'element'],
  choose: ['choose', 'flows'],
  retry: ['retry', 'element'],
  pick: ['pick', 'message'],
  advance: ['advance', 'duration'],
} as const;

/** Without YAML's types a number stays as it was written, digit for digit. */
const read = (text: string, lineCounter?: LineCounter): Document =>
  parseDocument(text, { schema: 'failsafe', customTags: ['null'], lineCounter });

/** On one line, with names unquoted where that is safe. */
function inline(value: Value): Node {
  const document = read(stringifyJson(value));
  visit(document, {
    Scalar(role, scalar) {
      const isWord = /^(?!(true|false|null)$)[a-z_][\w#/-]*$/i.test(String(scalar.value));
      if (scalar.type === 'QUOTE_DOUBLE' && (isWord || (role === 'key' && /^\w+$/.test(String(scalar.value))))) {
        scalar.type = 'PLAIN';
      }
    },
  });
  return document.contents!;
}

function commandStep(action: Exclude<CommandAction, { kind: 'update' }>): Map<string, unknown> {
  const [verb, subject] = VERBS[action.kind];
  const { kind: _, [subject]: first, ...fields } = commandOf(action) as unknown as Record<string, Value | undefined>;
  const given = Object.entries({ [verb]: first, ...fields }).filter(([, value]) => value !== undefined);
  const isText = (name: string, value: unknown): boolean =>
    typeof value === 'string' && !(VALUE_FIELDS as readonly string[]).includes(name);
  return new Map(given.map(([name, value]) => [name, isText(name, value) ? value : inline(value!)]));
}

function scenarioSteps({ text, throughLine = Infinity }: ScenarioAction, refusedLine = Infinity): Node[] {
  const lines = new LineCounter();
  const { items } = read(text, lines).get('steps') as YAMLSeq<Node>;
  return items.filter((step) => {
    const { line } = lines.linePos(step.range![0]);
    return line <= throughLine && line < refusedLine && !(isMap(step) && step.has('expect'));
  });
}

function expectations(run: Run): object {
  const instances = run.rosters
    .values()
    .flatMap((roster) => roster)
    .take(MOST_EXPECTED);
  const states = new Map(instances.map((one) => [one.name, inline({ state: stateOf(one) })]));
  if (run.messages.length > MOST_EXPECTED) return { instances: states };
  const messages = run.messages.map((message) => {
    const { state, reason } = presentOutcome(run, message);
    const to = Array.from(itemsOf(message.receivers), ({ instance, port }) => `${instance.name}/${port.node.id}`);
    return inline({ name: message.channel.name, state, ...(reason ? { reason } : { to }) });
  });
  return { messages, instances: states };
}

/** A timeline that is at its end, as a scenario that expects what has happened. Refused actions and edits are left out. */
export function printScenario({ recording, run, refusals }: Timeline, name: string): string {
  const { actions, rules, clock } = recording;
  const steps = actions.flatMap((action, index): unknown[] => {
    const refusal = refusals.find((one) => one.index === index);
    if (action.kind === 'scenario') return scenarioSteps(action, refusal?.line);
    return refusal || action.kind === 'update' ? [] : [commandStep(action)];
  });
  const schedule = actions[0]?.kind === 'scenario' ? read(actions[0].text).get('schedule', true) : undefined;
  const document = read('');
  const fields = { name, rules, clock, steps: [...steps, { expect: expectations(run) }], schedule };
  document.contents = document.createNode(fields, { aliasDuplicateObjects: false });
  return document.toString({ lineWidth: 120 });
}
