import { namesIn } from '../../../expressions/inspect.ts';
import type { Catalogue, MessageDefinition } from '../../../project/catalogue.ts';
import type { Diagram } from '../../../project/diagram.ts';
import { readSample, type SampleFault } from '../../../project/sample.ts';
import { proposingAlias } from '../alias-proposal.ts';
import { type KeyReading, keyReadingsOf, type NeededAlias } from '../needed-aliases.ts';
import { at, type Finding } from '../rule.ts';

// Many elements read one message with the same alias, and a sample may be large.
const results = new WeakMap<MessageDefinition, Map<string, (SampleFault | undefined)[]>>();

/** For each sample, why the alias gives no value. Samples say nothing about variables, or headers that they lack. */
function faultsOf({ definition }: KeyReading, { expression, property }: NeededAlias): (SampleFault | undefined)[] {
  if (!definition || !expression || definition.samples.length === 0) return [];
  return results
    .getOrInsert(definition, new Map())
    .getOrInsertComputed(JSON.stringify([expression, property.type]), () => {
      const hasHeaders = definition.sampleHeaders !== undefined || definition.format === 'email';
      if (!namesIn(expression).every((name) => name === 'payload' || (name === 'headers' && hasHeaders))) return [];
      return definition.samples
        .map((sample) => readSample(definition, sample, expression, property.type))
        .map((result) => ('reason' in result && result.reason !== 'bad-expression' ? result : undefined));
    });
}

const carries = (reading: KeyReading, sample: number) =>
  reading.aliases.every((alias) => alias.expression && !faultsOf(reading, alias)[sample]);

export function* aliasFailsOnSample(diagram: Diagram, catalogue: Catalogue): Generator<Finding> {
  for (const reading of keyReadingsOf(diagram, catalogue)) {
    for (const alias of reading.aliases) {
      const failures = faultsOf(reading, alias).flatMap((fault, sample) => {
        if (!fault) return [];
        const instead =
          fault.reason === 'missing-value' ? reading.alternatives.find((other) => carries(other, sample)) : undefined;
        return [{ fault, sample, instead }];
      });
      const worst = failures.find(({ instead }) => !instead) ?? failures[0];
      if (!worst) continue;
      const { name, samples } = reading.definition!;
      const which = samples.length > 1 ? `sample ${worst.sample + 1}` : 'the sample';
      const outcome = worst.instead ? ` Such a message is matched by ${worst.instead.key.name} alone.` : '';
      yield {
        code: 'alias-fails-on-sample',
        severity: worst.instead ? 'info' : 'warning',
        ...at(reading.placed),
        title: `${alias.expression!.text} gives no ${alias.property.name} on ${which} of ${name}`,
        detail: worst.fault.text + outcome,
        fix: proposingAlias(reading, alias, catalogue),
      };
    }
  }
}
