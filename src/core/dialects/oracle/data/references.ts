import type { BpmnElement } from '../../../bpmn/element.ts';
import { translateCondition } from '../../../expressions/foreign-condition.ts';
import { feelName, fieldPath } from '../../../values/field-path.ts';
import type { QName } from '../../bpel/qname.ts';
import { type Declaration, declarationOf, namespaceAt } from './declarations.ts';

/** `bpmn:getDataObject('order')/ns:customer/ns:id`. An attribute's step has `@` before its local name. */
export interface Reference extends Pick<Declaration, 'kind' | 'name'> {
  type: Declaration['type'] | undefined;
  steps: QName[];
  /** The text after it. */
  rest: string;
}

const NAME = String.raw`[\p{L}_][\p{L}\d_.-]*`;
const REFERENCE = new RegExp(
  String.raw`(?<![\w.-])(?:[\w.-]+:)?getData(Object|Input|Output)\(\s*['"]([^'"\x60]+)['"]\s*\)((?:/@?${NAME}(?::${NAME})?)*)`,
  'gu',
);
const ATOM = String.raw`\s*(?:__\d+__|\d+)\s*`;
const TEXT_CALL = new RegExp(String.raw`(?<![\w:-])(?:concat|string)\((${ATOM}(?:,${ATOM})*)\)`, 'g');
const LONGEST = 10_000;

export function referencesIn(expression: BpmnElement): Reference[] {
  const text = expression.body?.trim().slice(0, LONGEST) ?? '';
  return [...text.matchAll(REFERENCE)].map(({ 0: whole, 1: kind, 2: name = '', 3: path = '', index }) => ({
    kind: kind as Reference['kind'],
    name,
    type: declarationOf(expression, kind!, name)?.type,
    steps: stepsOf(path).map(({ prefix, local }) => ({
      uri: (prefix && namespaceAt(expression, prefix)) || '',
      local,
    })),
    rest: text.slice(index + whole.length),
  }));
}

function stepsOf(path: string): { prefix: string; local: string }[] {
  return [...path.matchAll(/\/(@?)(?:([^/:]+):)?([^/]+)/g)].map(([, at, prefix = '', name]) => ({
    prefix,
    local: at! + name!,
  }));
}

/** The reference that the expression is, with nothing around it. */
export const wholeReference = (expression: BpmnElement): Reference | undefined =>
  expression.body?.trim().replace(REFERENCE, '\0') === '\0' ? referencesIn(expression)[0] : undefined;

export const pathFrom = (root: string, steps: Pick<QName, 'local'>[]): string =>
  steps.reduce((parent, { local }) => fieldPath(parent, local), root);

/** FEEL for Oracle's XPath, or `undefined`. `rootOf` says where an argument is; a data object is a variable. */
export function readValue(
  xpath: string,
  rootOf: (name: string) => string | undefined = () => undefined,
): string | undefined {
  if (xpath.length > LONGEST) return undefined;
  // Pieces that are FEEL already stand in the text as names.
  const pieces: (string | undefined)[] = [];
  const hold = (piece: string | undefined): string => `__${pieces.push(piece)}__`;
  const translate = (text: string): string | undefined =>
    translateCondition(text.trim())?.replaceAll(/__(\d+)__/g, (_, at: string) => pieces[Number(at) - 1] ?? '');
  const asText = (value = 'null'): string => (value.startsWith('"') ? value : `string join([string(${value})])`);

  let text = xpath
    .replaceAll(REFERENCE, (_, kind: string, name: string, path: string) => {
      const root = kind === 'Object' ? feelName(name) : rootOf(name);
      return hold(root && pathFrom(root, stepsOf(path)));
    })
    // XPath has no escapes, and the other languages do.
    .replaceAll(/'[^']*'|"[^"]*"/g, (literal) => hold(JSON.stringify(literal.slice(1, -1))));
  for (let before = ''; before !== text;) {
    before = text;
    text = text.replaceAll(TEXT_CALL, (_, list: string) =>
      hold(
        `(${list
          .split(',')
          .map((atom) => asText(translate(atom)))
          .join(' + ')})`,
      ),
    );
  }
  return pieces.includes(undefined) ? undefined : translate(text);
}
