import { formalExpression, listOf, tag } from './xml.ts';

export interface EventDefinitions {
  message?: string | string[];
  signal?: string | string[];
  /** `PT5M`, `R3/PT5M` or a date, told apart by their form; or name the kind, as for `{ duration: '=wait' }`. */
  timer?: string | { date: string } | { duration: string } | { cycle: string };
  /** A code, or `true` for any. */
  error?: string | true;
  escalation?: string | true;
  condition?: string;
  link?: string;
  /** An activity's id, or `true` for all. */
  compensate?: string | true;
  terminate?: true;
  cancel?: true;
}

type RootKind = 'message' | 'signal' | 'error' | 'escalation';

/** The id holds the name, so that a file can declare whatever its elements refer to. */
export const rootId = (kind: RootKind, name: string): string =>
  `${kind}_${name.replaceAll(/[^a-z\d]/gi, (character) => `_${character.charCodeAt(0)}_`)}`;

export function rootsReferredToIn(xml: string): string[] {
  const references = new Set(xml.match(/(?<=Ref=")(message|signal|error|escalation)_\w*(?=")/g));
  return [...references].map((id) => {
    const kind = id.slice(0, id.indexOf('_'));
    const name = id.slice(kind.length + 1).replaceAll(/_(\d+)_/g, (_, code) => String.fromCharCode(Number(code)));
    return tag(kind, { id, name, ...((kind === 'error' || kind === 'escalation') && { [`${kind}Code`]: name }) });
  });
}

function timerTag(timer: NonNullable<EventDefinitions['timer']>): string {
  const named = typeof timer === 'string' ? { [{ P: 'duration', R: 'cycle' }[timer[0]!] ?? 'date']: timer } : timer;
  const { date, duration, cycle } = named as Record<string, string | undefined>;
  return tag(
    'timerEventDefinition',
    {},
    formalExpression('timeDate', date),
    formalExpression('timeDuration', duration),
    formalExpression('timeCycle', cycle),
  );
}

export function eventDefinitions(spec: EventDefinitions): string {
  const referring = (['message', 'signal', 'error', 'escalation'] as const).flatMap((kind) =>
    listOf<string | true>(spec[kind]).map((name) =>
      tag(`${kind}EventDefinition`, { [`${kind}Ref`]: name === true ? undefined : rootId(kind, name) }),
    ),
  );
  const activityRef = spec.compensate === true ? undefined : spec.compensate;
  return [
    ...referring,
    spec.timer && timerTag(spec.timer),
    spec.condition && tag('conditionalEventDefinition', {}, formalExpression('condition', spec.condition)),
    spec.link && tag('linkEventDefinition', { name: spec.link }),
    spec.compensate && tag('compensateEventDefinition', { activityRef }),
    spec.terminate && tag('terminateEventDefinition'),
    spec.cancel && tag('cancelEventDefinition'),
  ].join('');
}
