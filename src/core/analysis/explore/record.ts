// Writes an order down as a scenario's schedule.
import { instanceNameIn } from '../../engine/place.ts';
import { Message } from '../../engine/routing/message.ts';
import type { Run } from '../../engine/state/run.ts';
import { Token } from '../../engine/state/token.ts';
import type { ScheduleEntry } from '../../scenario/scenario.ts';
import { alarmName, alarmsNamed, unroutedNamed, unscheduledMove } from '../../scenario/schedule/network.ts';
import { formatInstant } from '../../values/time.ts';
import type { Choice, Trial } from './trial.ts';

export class ScheduleWriter {
  readonly entries: ScheduleEntry[] = [];
  /** Moves that the engine makes by itself. They are written only if something comes between them and its rest. */
  private implied: ScheduleEntry[] = [];
  private timePassed = false;
  /** The elements that the last entry's instance has entered on its way. */
  private entered = new Set<string>();

  /** Call it before the choice is taken. */
  note({ run, history }: Trial, choice: Choice): void {
    const { clock } = run;
    const at = formatInstant(clock.now);
    if (choice.kind === 'wait') {
      this.implied = [];
      this.timePassed = true;
    } else if (choice.kind === 'step') {
      const isAdvancing = clock.now < clock.horizon || (clock.nextAlarm()?.due ?? Infinity) <= clock.now;
      this.atRest({ kind: 'step', number: history.length + 1, ...(isAdvancing && { at }) });
    } else if (choice.kind !== 'move') this.add(messageEntry(run, choice.kind, choice.message), at);
    else {
      const { move } = choice;
      if (!(move instanceof Token || move instanceof Message)) {
        const subject = alarmName(move);
        return this.atRest({ kind: 'fire', subject, nth: nthOf(alarmsNamed(run, subject), move) });
      }
      const entry: ScheduleEntry =
        move instanceof Token
          ? { kind: 'move', subject: `${move.scope.instance.name}/${move.node.id}` }
          : messageEntry(run, 'route', move);
      if (move === unscheduledMove(run)) this.implied.push(entry);
      else this.add(entry, at);
    }
  }

  private atRest(entry: ScheduleEntry): void {
    this.implied = [];
    this.timePassed = false;
    this.append(entry);
  }

  private add(entry: ScheduleEntry, at: string): void {
    for (const earlier of this.implied.splice(0)) this.append(earlier);
    this.append(this.timePassed ? { ...entry, at } : entry);
    this.timePassed = false;
  }

  /** Moves of one instance in a row are one entry, which names the last. */
  private append(entry: ScheduleEntry): void {
    const last = this.entries.at(-1);
    const continues =
      entry.kind === 'move' &&
      last?.kind === 'move' &&
      instanceNameIn(last.subject) === instanceNameIn(entry.subject) &&
      !this.entered.has(entry.subject);
    if (continues) this.entries.pop();
    else this.entered.clear();
    if (entry.kind === 'move') this.entered.add(entry.subject);
    this.entries.push(entry);
  }
}

const nthOf = <Item>(items: readonly Item[], item: Item): number | undefined =>
  items[0] === item ? undefined : items.indexOf(item) + 1;

function messageEntry(run: Run, kind: 'route' | 'lose' | 'repeat', message: Message): ScheduleEntry {
  const [subject, from] = [message.channel.name, message.envelope.sender?.scope.instance.name];
  return { kind, subject, from, nth: nthOf(unroutedNamed(run, subject, from), message) };
}
