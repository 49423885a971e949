// Aliases, backwards: a payload from which they read the wanted values.
import { pathOf } from '../../../expressions/inspect.ts';
import { InputError } from '../../../input-error.ts';
import { setsKey } from '../../../project/elements.ts';
import { numberFromText } from '../../../values/exact-number.ts';
import { type PropertyType, toPropertyValue } from '../../../values/property-type.ts';
import { formatInstant } from '../../../values/time.ts';
import type { Value } from '../../../values/value.ts';
import type { KeyReader } from '../../routing/key-reader.ts';
import type { Port } from '../../routing/port.ts';
import type { Demand } from '../../routing/wait.ts';
import type { Run } from '../../state/run.ts';
import { partsOf } from '../alias-values.ts';
import { draftsOf } from './drafts.ts';
import { commandOfForm, type MessageForm } from './form.ts';
import { fieldsOfForm, sourceOf } from './locate.ts';
import { type Target, writeField } from './write-field.ts';

function valueOf(part: string, type: PropertyType): Value {
  if (type === 'string' || type === 'time') return part;
  return type === 'boolean' ? part === 'true' : numberFromText(part);
}

function placeholderOf({ clock, messages }: Run, type: PropertyType): string {
  if (type === 'time') return formatInstant(clock.now);
  return type === 'boolean' ? 'true' : String(messages.length + 1);
}

/** Gives each key its value. A key without one keeps what the form has, or gets a placeholder if it must be carried. */
export function fillKeys(run: Run, start: MessageForm, { uses }: Port, values: readonly Demand[]): MessageForm {
  let form = start;
  for (const [position, { aliases, mode, table }] of uses.entries()) {
    for (const [at, { type }] of table.properties.entries()) {
      const isNeeded = setsKey({ mode }) && readPart(run, form, aliases, at) === undefined;
      const part = values[position]?.parts[at] ?? (isNeeded ? placeholderOf(run, type) : undefined);
      if (part !== undefined) form = fillPart(run, form, aliases, at, part);
    }
  }
  return form;
}

function readPart(run: Run, form: MessageForm, reader: KeyReader, at: number): string | undefined {
  const part = partsOf(run, reader, draftsOf(run, commandOfForm(form))[0]!)[at];
  return typeof part === 'string' ? part : undefined;
}

/** An alias can compute anything, so each edit counts only if the alias then reads the value. */
function fillPart(run: Run, form: MessageForm, reader: KeyReader, at: number, part: string): MessageForm {
  const expression = reader.formulas[at]?.expression;
  const present = readPart(run, form, reader, at);
  if (!expression || present === part) return form;
  const { type } = reader.table.properties[at]!;
  const edits: [Target, Value][] = [];

  const field = present === undefined ? undefined : sourceOf(fieldsOfForm(form), expression, type, present);
  if (field) {
    const { value, range } = field.node;
    const isWithin = typeof value === 'string' && toPropertyValue(value, type) !== present;
    edits.push([
      { steps: field.steps, expression, range },
      isWithin ? value.replace(present!, () => part) : valueOf(part, type),
    ]);
  }
  const mentioned = expression.text.match(/\b(?:payload|headers)(?:\.\w+|\[[1-9]\d*\])+/g) ?? [];
  for (const steps of [pathOf(expression), ...mentioned.map((path) => path.split(/\.|(?=\[)/))]) {
    if (steps) edits.push([{ steps, expression }, valueOf(part, type)]);
  }

  for (const [target, value] of edits) {
    try {
      const edited = writeField(form, target, value);
      if (readPart(run, edited, reader, at) === part) return edited;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return form;
}
