import type { PropertyType } from '../values/property-type.ts';

const SPELLINGS: [PropertyType, RegExp][] = [
  ['int', /^(unsigned|big|(non)?(positive|negative))?(int|integer|long|short|byte)$/],
  ['double', /^(double|float)$/],
  ['decimal', /^(big)?decimal$/],
  ['boolean', /^bool(ean)?$/],
  ['time', /^((local|offset|zoned)?date(time)?|instant|timestamp)$/],
];

/** The property type for an XML Schema or Java type name. Any other is compared as text. */
export function propertyTypeOf(name: string | undefined): PropertyType {
  const local = name?.trim().split(/[:.]/).at(-1)?.toLowerCase() ?? '';
  return SPELLINGS.find(([, spelling]) => spelling.test(local))?.[0] ?? 'string';
}
