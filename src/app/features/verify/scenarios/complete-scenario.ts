// Text that is being typed is seldom valid YAML, so the place of the cursor is read from indentation alone.
import { MESSAGE_STATES } from '../../../../core/engine/routing/message.ts';
import { RULE_SETS } from '../../../../core/engine/routing/rule-sets.ts';
import type { FlowNode } from '../../../../core/project/diagram.ts';
import { nodesOf } from '../../../../core/project/elements.ts';
import type { ProjectModel } from '../../../../core/project/project.ts';
import { SCENARIO_FIELDS, STEP_FIELDS } from '../../../../core/scenario/parse.ts';
import { SCHEDULE_FIELDS } from '../../../../core/scenario/schedule/parse-schedule.ts';
import { ROUND_FIELDS } from '../../../../core/scenario/volume/parse-volume.ts';
import type { Completion } from '../../expression-builder/code-editor.tsx';

const INSTANCE_FIELDS = ['state', 'waiting', 'visits', 'variables', 'incidents'];
const MESSAGE_FIELDS = ['state', 'reason', 'to', 'name', 'id'];
const INSTANCE_STATES = ['active', 'completed', 'terminated', 'incident'];
const DURATIONS = ['PT1M', 'PT1H', 'P1D'];
const INSTANCES_OFFERED = 3;

const LINE = /^(?<indent> *)(?<dash>- +)?(?:(?<key>[^\s:{[][^:]*):(?: +|$))?(?<rest>.*)$/;

interface Line {
  column: number;
  dash: boolean;
  key?: string;
  rest: string;
}

function readLine(text: string): Line {
  const { indent, dash, key, rest } = LINE.exec(text.replaceAll(/[\r\u2028\u2029]/g, ''))!.groups!;
  return { column: indent!.length + (dash?.length ?? 0), dash: !!dash, key, rest: rest! };
}

/** The keys around the last line, outermost first, and the line that begins its step. */
function placeOf(lines: Line[]): { path: string[]; head: Line | undefined } {
  const path: string[] = [];
  let { column } = lines.at(-1)!;
  let head = lines.at(-1)!.dash ? lines.at(-1) : undefined;
  for (const line of lines.slice(0, -1).reverse()) {
    if (!line.key || line.column > column) continue;
    if (line.column < column) path.unshift(line.key);
    if (line.dash) head ??= line;
    column = line.column;
  }
  return { path, head };
}

export function completeScenario(model: ProjectModel, text: string, offset: number): Completion[] {
  const lines = text.slice(0, offset).split('\n').map(readLine);
  const { key, rest } = lines.at(-1)!;
  const { path, head } = placeOf(lines);
  // What is open on this line: `{ m1: { to: [` continues the path.
  let open = key === undefined ? rest : `${key}: ${rest}`;
  while (/{[^{}]*}|\[[^[\]]*]/.test(open)) open = open.replaceAll(/{[^{}]*}|\[[^[\]]*]/g, '_');
  const levels = open.split('{').map((level) => level.replace(/\[.*,/, '[').split(',').at(-1)!);
  const keys = levels.map((level) => /^\s*([^:]+):/.exec(level)?.[1]);
  const typed = /[^:[]*$/.exec(levels.at(-1)!)![0].trimStart();
  const within = [...path, ...keys.slice(0, -1).filter((one) => one !== undefined)];
  const from = offset - typed.length;

  const field = keys.at(-1);
  if (field === undefined) {
    const names = keysFor(model, text, within, head === lines.at(-1) ? undefined : head);
    return names.map((name) => ({ label: name, insert: `${quoted(name)}: `, from, kind: 'keyword' }));
  }
  if (field === 'payload') return samplesFor(model, head).map((sample) => ({ label: sample, from, detail: 'sample' }));
  if (within.some((name) => ['payload', 'variables', 'headers'].includes(name))) return [];
  return valuesFor(model, text, field, within).map((value) => ({
    label: value,
    insert: quoted(value),
    from,
    kind: 'variable',
  }));
}

const quoted = (name: string): string =>
  /^[\p{L}_][\p{L}\d_#/. -]*$/u.test(name) && !name.includes(' #') ? name : JSON.stringify(name);

const idsIn = (text: string): string[] => Array.from(text.matchAll(/\bid: *["']?([\w.-]+)/g), ([, id]) => id!);

const processesOf = ({ diagrams }: ProjectModel): string[] =>
  diagrams.flatMap(({ processes }) => processes.map(({ id }) => id));

const instancesOf = (model: ProjectModel): string[] =>
  processesOf(model).flatMap((id) => Array.from({ length: INSTANCES_OFFERED }, (_, at) => `${id}#${at + 1}`));

const elementsOf = (model: ProjectModel, wanted: (node: FlowNode) => boolean = () => true): string[] =>
  [...nodesOf(model)].filter(({ node }) => wanted(node)).map(({ node }) => node.id);

const namesOf = ({ catalogue, diagrams }: ProjectModel, list: 'messages' | 'signals'): string[] => [
  ...new Set([...catalogue[list].map(({ name }) => name), ...diagrams.flatMap((diagram) => diagram[list])]),
];

/** The verbs, or what may stand beside the one that is given. */
function fieldsOf(table: Record<string, readonly string[]>, verb: string | undefined): readonly string[] {
  if (verb === undefined) return Object.keys(table);
  return Object.hasOwn(table, verb) ? table[verb]! : [];
}

function keysFor(model: ProjectModel, text: string, path: string[], head: Line | undefined): readonly string[] {
  const [section, verb, part, subject, field] = path;
  if (section === undefined) return SCENARIO_FIELDS;
  if (verb === undefined) return fieldsOf(section === 'schedule' ? SCHEDULE_FIELDS : STEP_FIELDS, head?.key);
  if (verb === 'each' && part === undefined) return fieldsOf(ROUND_FIELDS, head?.key);
  if (verb !== 'expect') return [];
  if (part === undefined) return ['instances', 'messages', 'findings', 'counts'];
  if (part === 'messages')
    return subject === undefined ? [...new Set([...idsIn(text), ...namesOf(model, 'messages')])] : MESSAGE_FIELDS;
  if (part !== 'instances') return [];
  if (subject === undefined) return instancesOf(model);
  return field === undefined ? INSTANCE_FIELDS : field === 'visits' ? elementsOf(model) : [];
}

function valuesFor(model: ProjectModel, text: string, field: string, path: string[]): readonly string[] {
  const is = (...names: string[]): boolean => names.includes(field);
  if (is('rules')) return RULE_SETS.map(({ id }) => id);
  if (is('start')) return processesOf(model);
  if (is('send', 'route', 'lose', 'repeat') || (is('name') && path.length > 0)) return namesOf(model, 'messages');
  if (is('signal')) return namesOf(model, 'signals');
  if (is('complete')) return elementsOf(model, ({ type }) => type === 'userTask');
  if (is('retry', 'waiting')) return elementsOf(model);
  if (is('instance', 'to', 'from')) return instancesOf(model);
  if (is('after')) return [...new Set(idsIn(text))];
  if (is('advance', 'ttl', 'delay')) return DURATIONS;
  if (is('state')) return path.includes('instances') ? INSTANCE_STATES : MESSAGE_STATES;
  if (!is('choose')) return [];
  const bodies = [
    ...model.diagrams.flatMap(({ processes }) => processes),
    ...nodesOf(model).flatMap(({ node }) => (node.content ? [node.content] : [])),
  ];
  const gateways = new Set(elementsOf(model, ({ type }) => type === 'exclusiveGateway' || type === 'inclusiveGateway'));
  return bodies.flatMap(({ flows }) => flows.filter(({ source }) => gateways.has(source)).map(({ id }) => id));
}

/** JSON is YAML, and no JSON string holds a line break. */
function samplesFor({ catalogue }: ProjectModel, head: Line | undefined): string[] {
  const name = head?.rest.trim().replaceAll(/^["']|["']$/g, '');
  const definition = catalogue[head?.key === 'signal' ? 'signals' : 'messages'].find((one) => one.name === name);
  return definition?.format === 'json'
    ? definition.samples.map((sample) => sample.trim().replaceAll(/\s*\n\s*/g, ' '))
    : [];
}
