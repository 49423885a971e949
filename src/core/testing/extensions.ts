import type { CorrelationMode } from '../project/diagram.ts';
import { CORRELATION_MODES } from '../project/diagram.ts';
import { listOf, tag } from './xml.ts';

/** FEEL, or `{ xpath }`. */
export type ExpressionSpec = string | { xpath: string; namespaces?: Record<string, string> };

/** A key's id, or the id with details. `aliases` and `bindings` are by property. */
type KeySpec =
  | string
  | {
      key: string;
      on?: 'input' | 'output' | 'both';
      scope?: 'process';
      aliases?: Record<string, ExpressionSpec>;
      bindings?: Record<string, string>;
    };

export interface Extensions extends Partial<Record<CorrelationMode, KeySpec | KeySpec[]>> {
  payload?: string;
  headers?: string;
  correlationId?: string;
  reply?: string;
  /** Assignments by variable, in order; those of `setLocal` come last. */
  set?: Record<string, ExpressionSpec>;
  setLocal?: Record<string, ExpressionSpec>;
  duration?: string;
  forEach?: { in: string; as: string };
  conversation?: string;
}

function expressionAttributes(spec: ExpressionSpec) {
  if (typeof spec === 'string') return { expression: spec };
  const prefixes = Object.entries(spec.namespaces ?? {}).map(([prefix, uri]) => [`xmlns:${prefix}`, uri]);
  return { expression: spec.xpath, language: 'xpath', ...Object.fromEntries(prefixes) };
}

const expressionTags = (name: string, by: string, specs: Record<string, ExpressionSpec> = {}, local?: true) =>
  Object.entries(specs).map(([id, spec]) => tag(name, { [by]: id, ...expressionAttributes(spec), local }));

function correlationTag(mode: CorrelationMode, spec: KeySpec): string {
  const { key, on, scope, aliases, bindings } = typeof spec === 'string' ? { key: spec } : spec;
  return tag(
    'cs:correlation',
    { key, mode, on, scope },
    ...expressionTags('cs:alias', 'property', aliases),
    ...expressionTags('cs:binding', 'property', bindings),
  );
}

export function extensionElements(spec: Extensions): string {
  const { payload, headers, correlationId } = spec;
  const content = [
    ...CORRELATION_MODES.flatMap((mode) => listOf(spec[mode]).map((key) => correlationTag(mode, key))),
    (payload ?? headers ?? correlationId) && tag('cs:payload', { expression: payload, headers, correlationId }),
    spec.reply && tag('cs:reply', { expression: spec.reply }),
    ...expressionTags('cs:set', 'variable', spec.set),
    ...expressionTags('cs:set', 'variable', spec.setLocal, true),
    spec.duration && tag('cs:duration', { value: spec.duration }),
    spec.forEach && tag('cs:forEach', spec.forEach),
    spec.conversation && tag('cs:conversation', { name: spec.conversation }),
  ].filter(Boolean);
  return content.length > 0 ? tag('extensionElements', {}, ...content) : '';
}
