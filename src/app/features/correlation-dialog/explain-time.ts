import { feel } from '../../../core/expressions/expression.ts';
import { findSyntaxError } from '../../../core/expressions/inspect.ts';
import { InputError } from '../../../core/input-error.ts';
import { addDuration, formatDuration, formatInstant, parseCycle, parseInstant } from '../../../core/values/time.ts';
import { counted } from '../../../core/wording.ts';

/** What a field shows under ISO 8601 text. */
interface Explanation {
  description?: string;
  error?: string;
}

function explain(inWords: () => string): Explanation {
  try {
    return { description: inWords() };
  } catch (error) {
    if (error instanceof InputError) return { error: error.reason };
    throw error;
  }
}

const IN_WORDS = new RegExp(
  `^${['w(?:eeks?)?', 'd(?:ays?)?', 'h(?:ours?)?', 'min(?:ute)?s?', 's(?:ec(?:ond)?s?)?'].map((unit) => `(?:(\\d+) ?${unit} ?)?`).join('')}$`,
  'i',
);

/** "1 day 12 hours" as `P1DT12H`. Other text is only trimmed, also "5m", which could mean months. */
export function asIsoDuration(typed: string): string {
  const text = typed.trim();
  const counts = text && IN_WORDS.exec(text)?.slice(1);
  if (!counts) return text;
  const parts = counts.map((count, at) => (count ? count + 'WDHMS'[at] : ''));
  const time = parts.splice(2).join('');
  return `P${parts.join('')}${time && `T${time}`}`;
}

const durationInWords = (text: string): string => formatDuration(addDuration(0, text.trim()));

function cycleInWords(text: string): string {
  const { repetitions, start, duration } = parseCycle(text);
  const times = Number.isFinite(repetitions) ? `, ${counted(repetitions, 'time')}` : '';
  return `Every ${durationInWords(duration)}${times}${start === undefined ? '' : `, from ${formatInstant(start)}`}`;
}

export const explainDuration = (text: string): Explanation => explain(() => durationInWords(asIsoDuration(text)));

export function explainTimer(timer: 'date' | 'duration' | 'cycle', typed: string): Explanation {
  const text = typed.trim();
  if (!text)
    return { description: `${timer === 'duration' ? 'Words such as “2 days”, ' : ''}ISO 8601, or FEEL after “=”.` };
  if (text.startsWith('=')) return { error: findSyntaxError(feel(text))?.text };
  if (timer === 'duration') return explainDuration(text);
  return explain(() => (timer === 'cycle' ? cycleInWords(text) : `At ${formatInstant(parseInstant(text))}`));
}
