import type { Expression } from '../../../expressions/expression.ts';
import type { QName } from '../../bpel/qname.ts';
import type { Field } from './fields.ts';

const isAttribute = ({ local }: QName): boolean => local.startsWith('@');

/** XPath that makes a variable's value from the fields below a path of the payload. */
export function readerOf(path: QName[], field: Field): Expression {
  const prefixes = new Map<string, string>();
  const stepTo = (name: QName): string => {
    const prefix = name.uri && `${prefixes.getOrInsert(name.uri, `ns${prefixes.size + 1}`)}:`;
    return name.local.replace(/^@?/, (at) => at + prefix);
  };
  const valueOf = ({ children, as, isKey }: Field): string => {
    if (children.size > 0 || as === 'context') {
      const entries = [...children.values()].map((child) => `"${child.local}": ${stepTo(child)}[1]/${valueOf(child)}`);
      return `map { ${entries.join(', ')} }`;
    }
    return isKey || !as ? 'string()' : as === 'number' ? 'number()' : '(normalize-space() = ("true", "1"))';
  };
  const text = `/${path.map(stepTo).join('/')}/${valueOf(field)}`;
  return {
    text,
    language: 'xpath',
    namespaces: Object.fromEntries([...prefixes].map(([uri, prefix]) => [prefix, uri])),
  };
}

/** An element to write. A leaf has FEEL for its text. */
export interface Outline extends QName {
  children: Outline[];
  value?: string;
}

const ESCAPES = Object.entries({ '&': '&amp;', '<': '&lt;', '>': '&gt;', "'": '&apos;' });
const escaped = (text: string): string =>
  ESCAPES.reduce((result, [sign, entity]) => result.replaceAll(sign, entity), text);
const ESCAPING = ESCAPES.reduce(
  (inner, [sign, entity]) => `replace(${inner}, "${sign}", "${entity}")`,
  'string(value)',
);

/** FEEL for the XML text of an outline. */
export function writerOf(root: Outline): string {
  const pieces: string[] = [];
  const markup = written(root, '', (value) => `\0${pieces.push(`escaped(${value})`)}\0`);
  const sum = markup
    .split('\0')
    .map((piece, at) => (at % 2 === 1 ? pieces[Number(piece) - 1] : JSON.stringify(piece)))
    .join(', ');
  return pieces.length === 0 ? sum : `{ escaped: function(value) ${ESCAPING}, xml: string join([${sum}]) }.xml`;
}

/** The same outline as a document to fill in. */
export function sampleOf(root: Outline): string {
  return written(root, '', (value) => value).replaceAll('><', '>\n<');
}

function written({ uri, local, children, value }: Outline, outer: string, text: (value: string) => string): string {
  const attributes = children.filter(isAttribute).map((attribute, at) => {
    const [declaration, prefix] = attribute.uri ? [` xmlns:a${at}='${escaped(attribute.uri)}'`, `a${at}:`] : ['', ''];
    return `${declaration} ${prefix}${attribute.local.slice(1)}='${attribute.value ? text(attribute.value) : ''}'`;
  });
  const content = value
    ? text(value)
    : children
        .filter((child) => !isAttribute(child))
        .map((child) => written(child, uri, text))
        .join('');
  return `<${local}${uri === outer ? '' : ` xmlns='${escaped(uri)}'`}${attributes.join('')}>${content}</${local}>`;
}
