import type { PropertyType } from '../../values/property-type.ts';

export interface KeyPart {
  type: PropertyType;
  /** FEEL. */
  value: string;
}

const asNumber = (value: string): string => `string(number(string(${value})))`;

/** Zeebe compares text, so values that are equal in their type must be spelt alike. */
const SPELLINGS: Record<PropertyType, (value: string) => string> = {
  string: (value) => `string(${value})`,
  int: asNumber,
  decimal: asNumber,
  double: asNumber,
  boolean: (value) => `replace(replace(string(${value}), "^1$", "true"), "^0$", "false")`,
  time: (value) => `string(${value})`,
};

/** Only these types can hold the separator. */
export const needsEscape = (type: PropertyType): boolean => type === 'string' || type === 'time';

/** FEEL for a key's one text. No part can hold a bare separator, so different values never give the same text. */
export function keyText(parts: KeyPart[]): string {
  const texts = parts.map(({ type, value }) => {
    const text = SPELLINGS[type](value);
    return parts.length > 1 && needsEscape(type) ? `replace(replace(${text}, "%", "%25"), "[|]", "%7C")` : text;
  });
  return texts.join(' + "|" + ');
}

export const withPrefix = (prefix: string, text: string): string =>
  prefix ? `${JSON.stringify(prefix)} + ${text}` : text;
