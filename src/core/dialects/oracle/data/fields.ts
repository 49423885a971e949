import { XSD } from '../../../bpmn/xml/tree.ts';
import { clarkOf, type QName } from '../../bpel/qname.ts';
import { propertyTypeOf } from '../../property-types.ts';
import type { DataType } from './declarations.ts';

/** The part of an XML value that the project reads or writes somewhere. */
export interface Field extends QName {
  children: Map<string, Field>;
  /** A leaf's kind of value; text without it. `context` is for a business object of which no field is used. */
  as?: 'number' | 'boolean' | 'context';
  /** A key reads it, so it travels as it was written. */
  isKey?: boolean;
}

export const MOST_FIELDS = 2000;
const DEEPEST = 20;

/** The fields in use, by type. A simulation carries just these, so it needs no schema. */
export class Fields {
  readonly #roots = new Map<string, Field>();
  #count = 0;

  get isFull(): boolean {
    return this.#count >= MOST_FIELDS;
  }

  /** The field at a path, which is added if it is new. */
  at({ name }: DataType, steps: QName[] = []): Field {
    const root = this.#roots.getOrInsertComputed(clarkOf(name), () => ({
      ...name,
      children: new Map(),
      as: kindOf(name),
    }));
    return steps.slice(0, DEEPEST).reduce<Field>((parent, step) => this.#child(parent, step), root);
  }

  /** What is used of a copy is needed of its original. Copies form chains, so this goes on until nothing is new. */
  follow(copies: { from: Field; to: Field }[]): void {
    for (let round = 0, before = -1; round < DEEPEST && before < this.#count; round++) {
      before = this.#count;
      for (const { from, to } of copies) if (from !== to) this.#add(from, to, 0);
    }
  }

  #add(from: Field, to: Field, depth: number): void {
    from.isKey ||= to.isKey;
    if (to.as !== 'context') from.as ??= to.as;
    if (depth >= DEEPEST || this.isFull) return;
    for (const child of Array.from(to.children.values())) this.#add(this.#child(from, child), child, depth + 1);
  }

  #child(parent: Field, { uri, local }: QName): Field {
    return parent.children.getOrInsertComputed(local, () => {
      this.#count++;
      return { uri, local, children: new Map() };
    });
  }
}

function kindOf({ uri, local }: QName): Field['as'] {
  if (uri !== XSD) return 'context';
  const type = propertyTypeOf(local);
  return type === 'boolean' ? type : type === 'string' || type === 'time' ? undefined : 'number';
}
