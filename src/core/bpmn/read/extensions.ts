import { type Expression, feel } from '../../expressions/expression.ts';
import { InputError } from '../../input-error.ts';
import type { Alias } from '../../project/catalogue.ts';
import { type Correlation, CORRELATION_MODES, type FlowNode, type MultiInstance } from '../../project/diagram.ts';
import { withoutAbsent } from '../../project/without-absent.ts';
import { CS, CS_ATTRIBUTES } from '../cs-package.ts';
import { lines, namespacesAt, origins } from '../document/origin.ts';
import type { BpmnElement } from '../element.ts';
import { allWithin, extensionsOf, tagOf, valueOf } from '../moddle.ts';
import { isDeclaration, isElement, namespacesUsedBy } from '../xml/tree.ts';

type Extensions = Pick<FlowNode, 'correlations' | 'assignments' | 'payload' | 'reply' | 'duration' | 'conversation'>;

const CHOICES = new Map<string, readonly string[]>([
  ['mode', CORRELATION_MODES],
  ['on', ['input', 'output', 'both']],
  ['scope', ['process']],
  ['language', ['feel', 'xpath']],
  ['local', ['true', 'false']],
]);

export function readExtensions(element: BpmnElement, file: string): Extensions {
  if (!element.extensionElements) return { correlations: [], assignments: [] };
  for (const extension of allWithin(element.extensionElements).slice(1)) refuseMisspelling(extension, file);

  const [payload] = extensionsOf(element, 'cs:Payload');
  return {
    correlations: extensionsOf(element, 'cs:Correlation').map(readCorrelation),
    assignments: extensionsOf(element, 'cs:Set').map((set) =>
      withoutAbsent({
        variable: set.variable!,
        expression: readExpression(set),
        local: set.local === 'true' || undefined,
      }),
    ),
    payload:
      payload &&
      withoutAbsent({
        expression: optional(payload.expression),
        headers: optional(payload.headers),
        correlationId: optional(payload.correlationId),
      }),
    reply: optional(extensionsOf(element, 'cs:Reply')[0]?.expression),
    duration: extensionsOf(element, 'cs:Duration')[0]?.value,
    conversation: extensionsOf(element, 'cs:Conversation')[0]?.name,
  };
}

export function readForEach(element: BpmnElement): MultiInstance['forEach'] {
  const [forEach] = extensionsOf(element, 'cs:ForEach');
  return forEach && { in: feel(forEach.in ?? ''), as: forEach.as ?? '' };
}

const optional = (text: string | undefined): Expression | undefined => (text === undefined ? undefined : feel(text));

function readCorrelation({ key, mode, on, scope, aliases = [], bindings = [] }: BpmnElement): Correlation {
  const readAlias = (alias: BpmnElement): Alias => ({ property: alias.property!, expression: readExpression(alias) });
  return withoutAbsent({
    key,
    mode,
    on,
    scope,
    aliases: aliases.map(readAlias),
    bindings: bindings.map(readAlias),
  }) as Correlation;
}

function readExpression(element: BpmnElement): Expression {
  const text = element.expression!;
  if (element.language !== 'xpath') return feel(text);
  return withoutAbsent({ text, language: 'xpath', namespaces: namespacesUsedBy(text, namespacesAt(element)) });
}

/** A misspelt name or mode would otherwise change the routing without a word. */
function refuseMisspelling(extension: BpmnElement, file: string): void {
  const origin = origins.get(extension);
  const refuse = (reason: string, line = lines.get(extension) ?? origin?.xml.line): never => {
    throw new InputError(reason, { file, line });
  };
  if (extension.$descriptor.isGeneric) {
    if (origin?.xml.uri === CS) refuse(`there is no element <${origin.xml.name}> in the Correlation Studio extension`);
    return;
  }

  const tag = `<cs:${tagOf(extension)}>`;
  if (/^cs:(Alias|Binding)$/.test(extension.$type) && extension.$parent?.$type === 'bpmn:ExtensionElements') {
    refuse(`${tag} belongs inside a <cs:correlation>`);
  }
  const stray = [...(origin?.keptChildren?.values() ?? [])]
    .flat()
    .filter(isElement)
    .find(({ uri }) => uri === CS);
  if (stray) refuse(`${tag} cannot contain <${stray.name}>`, stray.line);

  const attributes = CS_ATTRIBUTES[extension.$descriptor.ns.localName as keyof typeof CS_ATTRIBUTES] ?? [];
  const names = attributes.map((attribute) => attribute.replace('?', ''));
  const unknown = Object.keys(extension.$attrs ?? {}).find((name) => !name.includes(':') && !isDeclaration(name));
  if (unknown) refuse(`${tag} has no attribute "${unknown}"; it has ${names.join(', ')}`);
  for (const name of names) {
    const value = valueOf(extension, name) as string | undefined;
    const choices = CHOICES.get(name);
    if (value === undefined && attributes.includes(name)) refuse(`${tag} needs the attribute "${name}"`);
    if (value !== undefined && choices?.includes(value) === false) {
      refuse(`${name}="${value}" in ${tag} must be one of ${choices.join(', ')}`);
    }
  }
}
