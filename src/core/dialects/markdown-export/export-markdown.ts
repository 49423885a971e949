import type { Expression } from '../../expressions/expression.ts';
import type { Catalogue, Delivery, MessageKind } from '../../project/catalogue.ts';
import type { CorrelationMode } from '../../project/diagram.ts';
import { labelOf, type PlacedNode, placeOf } from '../../project/elements.ts';
import type { Project } from '../../project/project.ts';
import type { PropertyType } from '../../values/property-type.ts';
import { type MessageUse, messageUsesOf, startsInstance } from '../message-uses.ts';
import type { Export } from '../targets.ts';
import { code, codeBlock, page, table, text } from './markdown.ts';

export const MESSAGES_PAGE = 'messages.md';

const COMPARED: Record<PropertyType, string> = {
  string: 'the same characters: case, spaces and leading zeros count',
  int: 'the same whole number',
  decimal: 'the same number: 1.10 equals 1.1',
  double: 'the same double',
  boolean: 'true or false; 1 and 0 count as those',
  time: 'the same instant, in ISO 8601; UTC without an offset',
};
const DELIVERED: Record<Delivery, string> = {
  one: 'It goes to one receiver.',
  'each-process': 'Each process that receives it gets a copy.',
  all: 'It goes to every receiver that it matches.',
};
const EFFECTS: Record<CorrelationMode, string> = {
  initiate: 'sets',
  match: 'must match',
  join: 'sets or must match',
  data: 'must match the data of',
};
const FORMATS = { json: 'JSON', xml: 'XML', email: 'an e-mail' };

/** One page for the teams that send the project's messages. */
export function exportMarkdown(project: Project): Export {
  const { catalogue } = project;
  const nameOf = (id: string): string => catalogue.properties.find((property) => property.id === id)?.name ?? id;
  const sections = (['message', 'signal'] as const).flatMap((kind) =>
    [...messageUsesOf(project, kind).values()].flatMap((use) => sectionOf(catalogue, kind, use, nameOf)),
  );
  const keys = catalogue.keys.map(({ name, properties, origin }) => [
    text(name),
    text(properties.map(nameOf).join(', ')),
    text(origin ?? ''),
  ]);
  const properties = catalogue.properties.map(({ name, type }) => [text(name), type, COMPARED[type]]);
  const content = page([
    `# Messages of ${text(catalogue.name)}`,
    'A message finds its receiver by its keys. It carries a key when every property of the key has a value; null and empty text are no value.',
    sections.length > 0 ? sections : 'The project has no messages or signals yet.',
    keys.length > 0 ? ['## Keys', ...table(['Key', 'Properties', 'Imported from'], keys)] : [],
    properties.length > 0 ? ['## Properties', ...table(['Property', 'Type', 'Equal when'], properties)] : [],
  ]);
  return { files: { [MESSAGES_PAGE]: content }, notes: [] };
}

export const elementText = (placed: PlacedNode): string => text(`${placeOf(placed)} › ${labelOf(placed.node)}`);

export function expressionText({ text: source, language, namespaces = {} }: Expression): string {
  const prefixes = Object.entries(namespaces).map(([prefix, uri]) => `${code(prefix)} is ${code(uri)}`);
  if (language === 'feel') return code(source);
  return `${code(source)} (XPath${prefixes.length > 0 ? `; ${prefixes.join(', ')}` : ''})`;
}

function sectionOf(
  catalogue: Catalogue,
  kind: MessageKind,
  { definition, senders, receivers }: MessageUse,
  nameOf: (property: string) => string,
): string[] {
  const { name, format, delivery, ttl, aliases, samples, sampleHeaders = {} } = definition;
  const kept = ttl ? `If none is ready, it is held for ${code(ttl)}.` : 'If none is ready, it is held.';
  const routing =
    kind === 'signal'
      ? 'It goes to every receiver that it matches, and is never held.'
      : `${DELIVERED[delivery]} ${kept}`;

  const receiverRow = (placed: PlacedNode): string[] => {
    const { correlations } = placed.node;
    const effects = correlations.map(
      ({ key, mode }) => `${EFFECTS[mode]} ${text(catalogue.keys.find(({ id }) => id === key)?.name ?? key)}`,
    );
    return [
      elementText(placed),
      [...(startsInstance(placed) ? ['starts an instance'] : []), ...effects].join('; ') || 'uses no key',
    ];
  };
  const aliasRows = [
    ...aliases.map((alias) => ({ ...alias, reader: 'every receiver' })),
    ...receivers.flatMap((placed) =>
      placed.node.correlations.flatMap((one) =>
        one.aliases.map((alias) => ({ ...alias, reader: elementText(placed) })),
      ),
    ),
  ].map(({ property, expression, reader }) => [text(nameOf(property)), expressionText(expression), reader]);

  return [
    `## ${kind === 'message' ? 'Message' : 'Signal'} ${text(name)}`,
    `Send it under the name ${code(name)}, as ${FORMATS[format]}. ${receivers.length > 0 ? routing : 'Nothing in this project receives it.'}`,
    ...(senders.length > 0 ? [`Sent in this project by ${senders.map(elementText).join(', ')}.`] : []),
    ...table(['Property', 'Read from', 'By'], aliasRows),
    ...table(['Receiver', 'The message'], receivers.map(receiverRow)),
    ...table(
      ['Sample header', 'Value'],
      Object.entries(sampleHeaders).map((header) => header.map(code)),
    ),
    ...samples.map((sample) => codeBlock(sample, format === 'email' ? '' : format)),
  ];
}
