import { type Expression, feel } from '../expressions/expression.ts';
import { InputError } from '../input-error.ts';
import { parseJson, stringifyJson } from '../values/json.ts';
import { PAYLOAD_FORMATS } from '../values/payload.ts';
import { PROPERTY_TYPES } from '../values/property-type.ts';
import { addDuration } from '../values/time.ts';
import type { Value } from '../values/value.ts';
import { type Catalogue, DELIVERIES, type MessageDefinition } from './catalogue.ts';
import { JsonField } from './json-field.ts';
import { CATALOGUE_FILE } from './project.ts';
import { withoutAbsent } from './without-absent.ts';

const FORMAT = 1;

/** The project was saved by a later release. Whoever catches this leaves its files untouched. */
export class NewerFormatError extends InputError {
  readonly format: number;

  constructor(format: number, file = CATALOGUE_FILE) {
    super(`this project has format ${format}, and this release reads up to ${FORMAT}: update Correlation Studio`, {
      file,
    });
    this.format = format;
  }
}

export function parseCatalogue(text: string, file = CATALOGUE_FILE): Catalogue {
  const root = new JsonField({ file, text }, parseJson(text, { file }));
  const format = root.field('format');
  const version = Number(stringifyJson(format.value ?? FORMAT));
  if (Number.isInteger(version) && version > FORMAT) throw new NewerFormatError(version, file);
  if (version !== FORMAT) format.refuse(`must be the number ${FORMAT}`);

  return withoutAbsent({
    extra: root.fieldsBeyond('format', 'name', 'properties', 'keys', 'messages', 'signals', 'conversations'),
    name: root.field('name').optional()?.text() || 'Untitled project',
    properties: uniqueBy('id', root.field('properties'), (property) => ({
      extra: property.fieldsBeyond('id', 'name', 'type', 'origin'),
      ...readIdentity(property),
      type: property.field('type').choice(PROPERTY_TYPES),
    })),
    keys: uniqueBy('id', root.field('keys'), (key) => ({
      extra: key.fieldsBeyond('id', 'name', 'properties', 'origin'),
      ...readIdentity(key),
      properties: key
        .field('properties')
        .required()
        .items()
        .map((id) => id.name()),
    })),
    messages: uniqueBy('name', root.field('messages'), readDefinition),
    signals: uniqueBy('name', root.field('signals'), readDefinition),
    conversations: root
      .field('conversations')
      .items()
      .map((name) => name.name()),
  });
}

function uniqueBy<Item extends object>(identity: string, list: JsonField, read: (item: JsonField) => Item): Item[] {
  const seen = new Set<string>();
  return list.items().map((field) => {
    const item = withoutAbsent(read(field));
    const name = field.field(identity).name();
    if (seen.has(name)) field.field(identity).refuse(`repeats "${name}"`);
    seen.add(name);
    return item;
  });
}

function readIdentity(item: JsonField): { id: string; name: string; origin?: string } {
  const id = item.field('id').name();
  return { id, name: item.field('name').optional()?.text() || id, origin: item.field('origin').optional()?.text() };
}

function readDefinition(message: JsonField): MessageDefinition {
  return {
    extra: message.fieldsBeyond('name', 'format', 'delivery', 'ttl', 'aliases', 'samples', 'sampleHeaders', 'origin'),
    name: message.field('name').name(),
    format: message.field('format').optional()?.choice(PAYLOAD_FORMATS) ?? 'json',
    delivery: message.field('delivery').optional()?.choice(DELIVERIES) ?? 'one',
    ttl: message
      .field('ttl')
      .optional()
      ?.checkedBy((ttl) => addDuration(0, ttl)),
    aliases: message
      .field('aliases')
      .entries()
      .map(([property, alias]) => ({ property, expression: readAlias(alias) })),
    samples: message
      .field('samples')
      .items()
      .map((sample) => sample.text()),
    sampleHeaders: message.field('sampleHeaders').optional()?.texts(),
    origin: message.field('origin').optional()?.text(),
  };
}

function readAlias(alias: JsonField): Expression {
  if (typeof alias.value === 'string') return feel(alias.value);
  if (!alias.isObject) alias.refuse('must be a FEEL expression in quotes, or { "xpath": "…" }');
  const [unknown] = Object.keys(alias.fieldsBeyond('xpath', 'namespaces') ?? {});
  if (unknown !== undefined) alias.field(unknown).refuse('is no field of an alias, which has "xpath" and "namespaces"');
  const namespaces = alias.field('namespaces').optional()?.texts();
  return withoutAbsent({ text: alias.field('xpath').text(), language: 'xpath', namespaces });
}

/** Defaults are left out and the order of fields is fixed, so that a project diffs well. */
export function serializeCatalogue(catalogue: Catalogue): string {
  const unless = <Given>(usual: Given, given: Given): Given | undefined => (given === usual ? undefined : given);
  const list = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
  const definition = (message: MessageDefinition): object => ({
    ...withoutAbsent({
      name: message.name,
      format: unless('json', message.format),
      delivery: unless('one', message.delivery),
      ttl: message.ttl,
      aliases:
        list(message.aliases) &&
        Object.fromEntries(message.aliases.map(({ property, expression }) => [property, writeAlias(expression)])),
      samples: list(message.samples),
      sampleHeaders: message.sampleHeaders,
      origin: message.origin,
    }),
    ...message.extra,
  });
  const known = withoutAbsent({
    format: FORMAT,
    name: catalogue.name,
    properties: list(catalogue.properties)?.map(({ id, name, type, origin, extra }) => ({
      ...withoutAbsent({ id, name: unless(id, name), type, origin }),
      ...extra,
    })),
    keys: list(catalogue.keys)?.map(({ id, name, properties, origin, extra }) => ({
      ...withoutAbsent({ id, name: unless(id, name), properties, origin }),
      ...extra,
    })),
    messages: list(catalogue.messages)?.map(definition),
    signals: list(catalogue.signals)?.map(definition),
    conversations: list(catalogue.conversations),
  });
  return `${stringifyJson({ ...known, ...catalogue.extra } as Value, 2)}\n`;
}

const writeAlias = ({ text, language, namespaces }: Expression): unknown =>
  language === 'feel' ? text : withoutAbsent({ xpath: text, namespaces });
