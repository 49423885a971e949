import type { Expression } from '../../expressions/expression.ts';
import { definitionOf } from '../../project/catalogue.ts';
import type { MessageRef } from '../../project/elements.ts';
import type { Lifting } from '../lifting.ts';
import { aliasPathOf } from './alias-path.ts';
import { type Found, noteOn } from './documents.ts';
import { clarkOf, type QName, shortNames } from './qname.ts';
import { typeResolver } from './schema-types.ts';
import { type PropertyAlias, readWsdl, type Wsdl } from './wsdl.ts';

/** The properties and aliases of an import's WSDL files, which BPEL and Oracle BPM processes share. */
export class Contracts {
  readonly wsdl: Wsdl;
  /** Aliases that no message or signal has yet. */
  readonly unused: Set<PropertyAlias>;
  readonly #lifting: Lifting;
  readonly #propertyIds: Map<string, string>;
  readonly #aliases: Map<string, PropertyAlias[]>;
  #messageNames: Map<string, string> | undefined;

  constructor(lifting: Lifting) {
    this.#lifting = lifting;
    this.wsdl = readWsdl(lifting);
    const { properties, aliases, documents } = this.wsdl;
    this.unused = new Set(aliases);
    this.#aliases = Map.groupBy(aliases, ({ subject }) => clarkOf(subject));
    this.#propertyIds = shortNames(properties.map(({ name }) => name));

    const typeOf = typeResolver(lifting, documents);
    for (const property of properties) {
      const { file, xml, name } = property;
      const id = this.#propertyIds.get(clarkOf(name))!;
      const type = typeOf(xml);
      lifting.used.add(file);
      lifting.property(file, { id, name: id, type: type ?? 'string', origin: file });
      const text = `The property "${id}" has no simple type that these files define. It is compared as text.`;
      if (!type) noteOn(lifting, property, 'warning', 'not-lifted', text);
    }
  }

  /** The id of a property in the project. One that no file declares is added, so that its key is whole. */
  propertyId(name: QName, usedAt: Found): string {
    return this.#propertyIds.getOrInsertComputed(clarkOf(name), () => {
      const id = name.local;
      this.#lifting.property(usedAt.file, { id, name: id, type: 'string', origin: usedAt.file });
      const text = `No WSDL file here declares the property ${clarkOf(name)}. Import that file too, for its type and aliases.`;
      noteOn(this.#lifting, usedAt, 'warning', 'not-lifted', text);
      return id;
    });
  }

  /** The project's name for each message, by `clarkOf`. The first call settles them, and those in use get the best. */
  messageNames(inUse: QName[] = []): Map<string, string> {
    return (this.#messageNames ??= shortNames([...inUse, ...this.wsdl.aliases.map(({ subject }) => subject)]));
  }

  /** How each property is read from a WSDL message or schema element. */
  aliasesOf(subject: QName | undefined): { alias: PropertyAlias; property: string; expression: Expression }[] {
    return ((subject && this.#aliases.get(clarkOf(subject))) ?? []).map((alias) => ({
      alias,
      property: this.propertyId(alias.property, alias),
      expression: aliasPathOf(alias, this.wsdl),
    }));
  }

  /** Gives a message or signal of the project the aliases of a WSDL message or schema element. */
  liftAliases(subject: QName | undefined, message: MessageRef): void {
    const lifting = this.#lifting;
    for (const { alias, property, expression } of this.aliasesOf(subject)) {
      const isFirstUse = this.unused.delete(alias);
      lifting.used.add(alias.file);
      if (!lifting.alias(alias.file, message, property, expression) && isFirstUse) {
        const text = `"${message.name}" has another alias for ${property} already, so ${expression.text} is left out.`;
        noteOn(lifting, alias, 'warning', 'not-lifted', text);
      }
      definitionOf(lifting.catalogue, message.kind, message.name).origin ??= alias.file;
    }
  }
}

const read = new WeakMap<Lifting, Contracts>();

export const contractsOf = (lifting: Lifting): Contracts =>
  read.getOrInsertComputed(lifting, () => new Contracts(lifting));
