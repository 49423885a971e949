import { cachedBy } from '../../cached-by.ts';
import type { Expression } from '../../expressions/expression.ts';
import { pathOf } from '../../expressions/inspect.ts';
import { InputError } from '../../input-error.ts';
import type { Catalogue, MessageDefinition } from '../../project/catalogue.ts';
import { readSample } from '../../project/sample.ts';
import { leavesOf, payloadTree } from '../../values/payload-tree.ts';
import { type KeyReading, type NeededAlias, settingAlias } from './needed-aliases.ts';
import type { Finding } from './rule.ts';

const folded = (name: string) => name.toLowerCase().replaceAll(/[^\p{L}\d]/gu, '');

const fieldsOf = cachedBy(({ format, samples: [sample], sampleHeaders }: MessageDefinition) => {
  try {
    const leaves = sample === undefined ? [] : leavesOf(payloadTree(format, sample, sampleHeaders));
    return Map.groupBy(leaves, ({ name }) => folded(name));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
});

/** The alias that all other messages have for each property, by format and property; `null` where they differ. */
const customOf = cachedBy(({ messages, signals }: Catalogue) => {
  const custom = new Map<string, Expression | null>();
  for (const { format, aliases } of [...messages, ...signals]) {
    for (const { property, expression } of aliases.filter((alias) => pathOf(alias.expression))) {
      const id = `${format} ${property}`;
      if (custom.getOrInsert(id, expression)?.text !== expression.text) custom.set(id, null);
    }
  }
  return custom;
});

function proposalFor({ definition, message }: KeyReading, { property, expression }: NeededAlias, catalogue: Catalogue) {
  const customary = customOf(catalogue).get(`${definition?.format ?? 'json'} ${property.id}`) ?? undefined;
  if (!definition?.samples.length) return message && customary;

  const names = new Set([property.id, property.name, (expression && pathOf(expression)?.at(-1)) ?? ''].map(folded));
  const named = [...names].flatMap((name) => fieldsOf(definition)?.get(name) ?? []).map((leaf) => leaf.expression);
  const works = (candidate: Expression) =>
    definition.samples.every((sample) => 'value' in readSample(definition, sample, candidate, property.type));
  const [only, ...others] = named.filter(works);
  if (only && others.length === 0) return only;
  return customary && works(customary) ? customary : undefined;
}

/** Offers the one field of the samples that has the property's name, or else the path that the other messages use. */
export function proposingAlias(reading: KeyReading, alias: NeededAlias, catalogue: Catalogue): Finding['fix'] {
  const proposal = proposalFor(reading, alias, catalogue);
  return proposal && proposal.text !== alias.expression?.text
    ? settingAlias(reading, alias, proposal, catalogue)
    : undefined;
}
