import type { Delivery } from '../project/catalogue.ts';
import type { ProjectFiles } from '../project/project.ts';
import type { PayloadFormat } from '../values/payload.ts';
import type { PropertyType } from '../values/property-type.ts';
import { type Content, xmlOf } from './elements.ts';
import { rootsReferredToIn } from './event-definitions.ts';
import type { ExpressionSpec } from './extensions.ts';
import { tag } from './xml.ts';

interface MessageSpec {
  aliases?: Record<string, ExpressionSpec>;
  format?: PayloadFormat;
  delivery?: Delivery;
  ttl?: string;
  samples?: string[];
}

export interface ProjectSpec {
  /** Property ids by key. */
  keys?: Record<string, string[]>;
  /** A key's property that is not listed here is a `string`. */
  properties?: Record<string, PropertyType>;
  /** A message that is used and not listed here reads every property `p` as `payload.p`. */
  messages?: Record<string, MessageSpec>;
  signals?: Record<string, MessageSpec>;
  conversations?: string[];
  /** Each gets a file `<id>.bpmn`; with message flows they are pools of `collaboration.bpmn`. */
  processes?: Record<string, Content>;
  /** From element to element. `OUTSIDE` is a pool without a process, and `pool_<id>` that of a process. */
  messageFlows?: [source: string, target: string][];
  /** Further files, such as scenarios. */
  files?: ProjectFiles;
}

export const OUTSIDE = 'outside';

const NAMESPACES = {
  xmlns: 'http://www.omg.org/spec/BPMN/20100524/MODEL',
  'xmlns:xsi': 'http://www.w3.org/2001/XMLSchema-instance',
  'xmlns:cs': 'urn:correlation-studio:1',
};

/** The text of one `.bpmn` file. */
export function diagramXml(processes: Record<string, Content>, messageFlows: ProjectSpec['messageFlows'] = []): string {
  const ids = Object.keys(processes);
  const body = ids.map((id) => `\n${tag('process', { id, name: id, isExecutable: true }, xmlOf(processes[id]!))}`);
  const collaboration = tag(
    'collaboration',
    { id: 'collaboration' },
    ...ids.map((id) => tag('participant', { id: `pool_${id}`, name: id, processRef: id })),
    messageFlows.flat().includes(OUTSIDE) && tag('participant', { id: OUTSIDE, name: 'Outside' }),
    ...messageFlows.map(([sourceRef, targetRef]) =>
      tag('messageFlow', { id: `${sourceRef}-${targetRef}`, sourceRef, targetRef }),
    ),
  );
  const attributes = { ...NAMESPACES, id: 'definitions', targetNamespace: 'urn:example' };
  const roots = [...rootsReferredToIn(body.join('')), messageFlows.length > 0 && collaboration, ...body];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag('definitions', attributes, ...roots)}\n`;
}

function catalogueJson(spec: ProjectSpec, xml: string): string {
  const keys = Object.entries(spec.keys ?? {});
  const ids = [...new Set([...Object.keys(spec.properties ?? {}), ...keys.flatMap(([, properties]) => properties)])];
  const aliases = Object.fromEntries(ids.map((id) => [id, `payload.${id}`]));
  const definitions = (kind: string, listed: Record<string, MessageSpec> = {}) => {
    const used = [...xml.matchAll(new RegExp(`<${kind} id="\\w+" name="([^"]*)"`, 'g'))].map(([, name]) =>
      name!.replaceAll(/&#(\d+);/g, (_, code) => String.fromCodePoint(Number(code))),
    );
    const names = new Set([...Object.keys(listed), ...used]);
    return [...names].map((name) => ({ name, aliases, ...listed[name] }));
  };
  const catalogue = {
    format: 1,
    name: 'Test',
    properties: ids.map((id) => ({ id, type: spec.properties?.[id] ?? 'string' })),
    keys: keys.map(([id, properties]) => ({ id, properties })),
    messages: definitions('message', spec.messages),
    signals: definitions('signal', spec.signals),
    conversations: spec.conversations,
  };
  return JSON.stringify(catalogue, null, 2);
}

/** A project's folder, for `openProject`. */
export function projectFiles(spec: ProjectSpec): ProjectFiles {
  const { processes = {}, messageFlows } = spec;
  const diagrams = messageFlows
    ? { 'collaboration.bpmn': diagramXml(processes, messageFlows) }
    : Object.fromEntries(Object.keys(processes).map((id) => [`${id}.bpmn`, diagramXml({ [id]: processes[id]! })]));
  return { 'project.json': catalogueJson(spec, Object.values(diagrams).join('')), ...diagrams, ...spec.files };
}
