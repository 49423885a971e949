import { ExpressionError } from '../../expressions/expression.ts';
import { MISSING_VALUE, toPropertyValue, type Unreadable, WRONG_TYPE } from '../../values/property-type.ts';
import { evaluate, View } from '../execution/variables.ts';
import type { Formula } from '../model/formula.ts';
import type { Run } from '../state/run.ts';
import type { KeyTable, KeyValue } from './key-table.ts';
import type { Message } from './message.ts';

export type Reading = KeyValue | Unreadable;

export const isCarried = (reading: Reading): reading is KeyValue => reading !== MISSING_VALUE && reading !== WRONG_TYPE;

/** Turns a message, or an instance's variables, into a key's value: one expression per property. */
export class KeyReader {
  readonly table: KeyTable;
  /** `undefined` where a property has no alias. */
  readonly formulas: readonly (Formula | undefined)[];
  private lastView: View | undefined = undefined;
  private lastReading: Reading = MISSING_VALUE;

  constructor(table: KeyTable, formulas: readonly (Formula | undefined)[]) {
    this.table = table;
    this.formulas = formulas;
  }

  /** As a receiver reads. Routing asks many times, and a held message for long, so the answer is kept. */
  readMessage(run: Run, message: Message): Reading {
    if (this.lastView?.given !== message) {
      const view = new View(run, undefined, message);
      this.lastReading = message.hold?.readings.get(this) ?? this.read(view, leniently);
      this.lastView = view;
    }
    return this.lastReading;
  }

  /** As a sender or a binding reads. An expression that fails is a `Fault`. */
  readInScope(view: View): Reading {
    return this.read(view, evaluate);
  }

  private read(view: View, compute: typeof leniently): Reading {
    if (this.formulas.length !== 1) return this.readComposite(view, compute);
    const part = this.readPart(0, view, compute);
    return typeof part === 'string' ? this.table.ofText(part) : part;
  }

  private readComposite(view: View, compute: typeof leniently): Reading {
    const { formulas, table } = this;
    const parts = formulas.map((_, at) => this.readPart(at, view, compute));
    if (parts.includes(WRONG_TYPE)) return WRONG_TYPE;
    return !parts.length || parts.includes(MISSING_VALUE) ? MISSING_VALUE : table.ofParts(parts as string[]);
  }

  readPart(at: number, view: View, compute = leniently): string | Unreadable {
    const formula = this.formulas[at];
    if (!formula) return MISSING_VALUE;
    const value = compute(formula, view);
    return value === undefined ? WRONG_TYPE : toPropertyValue(value, this.table.properties[at]!.type);
  }
}

/** A message on which an alias fails is that message's fault: no token is there to stop. */
function leniently(formula: Formula, view: View): ReturnType<Formula['evaluate']> | undefined {
  try {
    return formula.evaluate(view);
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}
