import { parseInstant } from '../../values/time.ts';
import type { ScheduleEntry, Step } from '../scenario.ts';
import type { YamlNode, YamlSource } from '../yaml-source.ts';

const OF_A_MESSAGE = ['from', 'nth', 'at'];

/** Each entry's verb, and what may stand beside it. */
export const SCHEDULE_FIELDS = {
  step: ['at'],
  move: [],
  route: OF_A_MESSAGE,
  lose: OF_A_MESSAGE,
  repeat: OF_A_MESSAGE,
  fire: ['nth'],
} as const satisfies Record<ScheduleEntry['kind'], readonly string[]>;

export function parseSchedule(source: YamlSource, list: YamlNode, steps: readonly Step[]): ScheduleEntry[] {
  let last = 0;
  return source.items(list, 'schedule').map((node): ScheduleEntry => {
    const { verb: kind, fields } = source.clause(node, 'schedule entry', SCHEDULE_FIELDS);
    const at = fields.has('at') ? source.checked(fields.get('at'), 'at', parseInstant) : undefined;
    if (kind === 'step') {
      const number = source.count(fields.get(kind), kind);
      if (number > steps.length) throw source.fault(node, `there is no step ${number}; the last is ${steps.length}`);
      if (number <= last) throw source.fault(node, `step ${number} cannot follow step ${last}; reorder the steps`);
      last = number;
      return { kind, number, at };
    }
    const subject = source.text(fields.get(kind), kind);
    if (kind === 'move' && !/.#\d+\/./s.test(subject)) {
      throw source.fault(node, 'a move names an instance and an element, such as Sales#1/confirm');
    }
    const from = fields.has('from') ? source.text(fields.get('from'), 'from') : undefined;
    const nth = fields.has('nth') ? source.count(fields.get('nth'), 'nth') : undefined;
    return { kind, subject, from, nth, at };
  });
}
