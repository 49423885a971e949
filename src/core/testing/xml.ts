type Attributes = Record<string, string | number | boolean | undefined>;
type Child = string | false | undefined;

export const escapeXml = (text: string): string =>
  text.replaceAll(/[&<>"\n]/g, (character) => `&#${character.codePointAt(0)};`);

/** Attributes that are `undefined` and children that are empty are left out. */
export function tag(name: string, attributes: Attributes = {}, ...children: Child[]): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([attribute, value]) => ` ${attribute}="${escapeXml(String(value))}"`)
    .join('');
  const content = children.filter(Boolean).join('');
  return content ? `<${name}${written}>${content}</${name}>` : `<${name}${written}/>`;
}

export const formalExpression = (name: string, text: string | number | undefined): Child =>
  text !== undefined && tag(name, { 'xsi:type': 'tFormalExpression' }, escapeXml(String(text)));

export const listOf = <T>(value: T | T[] | undefined): T[] => (value === undefined ? [] : ([value].flat() as T[]));
