import { type Catalogue, definitionOf } from '../catalogue.ts';
import type { Correlation } from '../diagram.ts';
import { labelOf, messagesOf, type PlacedNode, roleOf } from '../elements.ts';
import { nameOfItem } from '../usages.ts';
import { propertiesOfKey, startsProcess } from './draft.ts';

/** Plain text, the name of a message or property, or an element's use of a key. */
export type SentencePart = string | { name: string } | { use: Correlation };
type Phrase = SentencePart[];

function list(phrases: Phrase[], last: string): Phrase {
  return phrases.flatMap((phrase, index) =>
    index === 0 ? phrase : [index === phrases.length - 1 ? last : ', ', ...phrase],
  );
}

function propertiesPhrase(catalogue: Catalogue, { key }: Correlation): Phrase {
  const names = propertiesOfKey(catalogue, key).map((id) => [
    { name: nameOfItem(catalogue, { kind: 'property', id }) },
  ]);
  return names.length > 0 ? list(names, ' and ') : ['value'];
}

function conditionPhrase(catalogue: Catalogue, use: Correlation): Phrase {
  const equal = propertiesOfKey(catalogue, use.key).length > 1 ? ' equal ' : ' equals ';
  const whose = use.mode === 'data' ? 'what this instance’s variables give for the key ' : 'this instance’s key ';
  return [...propertiesPhrase(catalogue, use), equal, whose, { use }];
}

function actionPhrase(catalogue: Catalogue, placed: PlacedNode, use: Correlation): Phrase {
  const side = use.on === 'output' ? 'the reply’s ' : 'the request’s ';
  const source = roleOf(placed.node) === 'service' ? side : 'its ';
  const reply = use.on === 'both' ? [' (the reply must match)'] : [];
  if (use.mode === 'match' || use.mode === 'data')
    return ['checks that ', source, ...conditionPhrase(catalogue, use), ...reply];
  const scope = placed.parent && use.scope !== 'process' ? [` for this run of ${labelOf(placed.parent.node)}`] : [];
  const join = use.mode === 'join' ? [' (or matches the key, once it is set)'] : [];
  return ['sets the key ', { use }, ...scope, ' from ', source, ...propertiesPhrase(catalogue, use), ...join, ...reply];
}

function openingOf(placed: PlacedNode): Phrase {
  const { node, process } = placed;
  const names = messagesOf(node).map(({ name }) => [{ name }]);
  const isSignal = !node.events.some(({ kind }) => kind === 'message');
  const role = roleOf(node);
  const joint = role === 'sender' || node.parallel ? ' and ' : ' or ';
  const message = names.length > 0 ? list(names, joint) : [isSignal ? 'a signal' : 'a message'];
  if (role === 'service') return ['Calls the service'];
  if (role === 'sender') return [isSignal ? 'Broadcasts ' : 'Sends ', ...message];
  if (startsProcess(placed)) return [`Starts an instance of ${labelOf(process)} on `, ...message];
  return ['Waits for ', ...message];
}

function withoutKeys(placed: PlacedNode): string {
  if (roleOf(placed.node) !== 'receiver' || startsProcess(placed)) return ' without a key.';
  return placed.node.events.some(({ kind }) => kind === 'message')
    ? ' without a key, so only a correlation ID or a conversation tells instances apart.'
    : ' without a key, so every waiting instance takes it.';
}

/** One plain sentence on what an element does with its message and keys. */
export function sentenceOf(catalogue: Catalogue, placed: PlacedNode): SentencePart[] {
  const { correlations } = placed.node;
  const opening = openingOf(placed);
  if (correlations.length === 0) return [...opening, withoutKeys(placed)];

  const waits = roleOf(placed.node) === 'receiver' && !startsProcess(placed);
  const conditions = correlations.filter(({ mode }) => waits && (mode === 'match' || mode === 'data'));
  const actions = correlations
    .filter((use) => !conditions.includes(use))
    .map((use) => actionPhrase(catalogue, placed, use));
  if (conditions.length === 0) return [...list([opening, ...actions], ' and '), '.'];

  // A message may carry one of a receiver's keys or all of them.
  const wait = [
    ...opening,
    ' whose ',
    ...list(
      conditions.map((use) => conditionPhrase(catalogue, use)),
      ' or whose ',
    ),
  ];
  const agree = conditions.length > 1 ? [' (all keys that it carries must agree)'] : [];
  const isMail = messagesOf(placed.node).some(
    ({ kind, name }) => kind === 'message' && definitionOf(catalogue, kind, name).format === 'email',
  );
  const byId = isMail ? [', or whose subject has this instance’s correlation ID'] : [];
  return [...list([[...wait, ...agree, ...byId], ...actions], ', and '), '.'];
}
