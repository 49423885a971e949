import type { Expression } from '../expressions/expression.ts';
import type { Correlation } from '../project/diagram.ts';
import type { MessageRef } from '../project/elements.ts';
import type { Lifting, Site } from './lifting.ts';

export interface Comparison {
  property: string;
  /** The message's side. Without it, the alias that the message already has. */
  alias?: Expression;
  /** The instance's side. */
  binding: Expression;
}

/** Most engines compare a message with variables. This gives a receiver that comparison, in place of a `join` on the same values. */
export function liftDataKey(lifting: Lifting, site: Site, message: MessageRef, comparisons: Comparison[]): void {
  const properties = [...new Set(comparisons.map(({ property }) => property))];
  const isReplaced = ({ key }: Correlation): boolean =>
    lifting.keyWithId(key)?.properties.every((id) => properties.includes(id)) ?? false;
  const { correlations } = lifting.read(site);
  const own = comparisons.flatMap(({ property, alias }) =>
    alias && !lifting.alias(site, message, property, alias) ? [{ property, expression: alias }] : [],
  );
  const correlation: Correlation = {
    key: lifting.keyOf(site, properties),
    mode: 'data',
    aliases: [...own, ...correlations.filter(isReplaced).flatMap(({ aliases }) => aliases)],
    bindings: comparisons.map(({ property, binding }) => ({ property, expression: binding })),
  };
  lifting.write(site, { correlations: [...correlations.filter((other) => !isReplaced(other)), correlation] });
  noteDataKey(lifting, site, correlation);
}

export function noteDataKey(lifting: Lifting, site: Site, { bindings }: Correlation): void {
  const compared = bindings.map(({ property, expression }) => `${property} with ${expression.text}`).join(' and ');
  lifting.note(site, 'info', 'lifted-correlation', `"${site.element.name || site.element.id}" compares ${compared}.`);
}
