import type { IDomFacade } from 'fontoxpath';
import type { Document, Node } from 'slimdom';
import { InputError } from '../../input-error.ts';
import { xmlLibrary } from '../../values/payload.ts';
import { toValue, type Value } from '../../values/value.ts';
import { resetBudget, spend } from '../budget.ts';
import { describeValue } from '../describe.ts';
import { type Evaluator, ExpressionError, type SyntaxFault } from '../expression.ts';
import { findExcess } from './excess.ts';
import { collect, collectAnywhere, parseSimplePath } from './simple-path.ts';

type Namespaces = Record<string, string> | undefined;
type Selector = (document: Document) => Value[];

const STEP_COST = 5;

const uriOf = (namespaces: Namespaces, prefix: string): string | null =>
  namespaces && Object.hasOwn(namespaces, prefix) ? (namespaces[prefix] ?? null) : null;

let meteredDom: IDomFacade | undefined;

/** fontoxpath walks the document through a facade, so this one charges each move to the budget. */
function meter(facade: IDomFacade): IDomFacade {
  return new Proxy(facade, {
    get(target, method) {
      spend(STEP_COST);
      return Reflect.get(target, method) as unknown;
    },
  });
}

function valueOf(item: unknown): Value {
  if (typeof item === 'number') {
    if (Math.abs(item) > Number.MAX_SAFE_INTEGER) {
      throw new ExpressionError('XPath calculates in doubles and would round this number: select its text instead');
    }
    return Number.isNaN(item) ? null : item + 0;
  }
  if (typeof item !== 'object' || item === null || !('nodeType' in item)) return toValue(item);
  const node = item as Node;
  return node.textContent ?? (node as Document).documentElement?.textContent ?? '';
}

function fullSelector(text: string, namespaces: Namespaces): Selector {
  const options = { namespaceResolver: (prefix: string) => uriOf(namespaces, prefix), logger: { trace(): void {} } };
  const excess = findExcess(text);
  return (document) => {
    if (excess) throw new ExpressionError(excess);
    const { evaluateXPath, domFacade } = xmlLibrary().xpathEngine;
    meteredDom ??= meter(domFacade);
    resetBudget();
    return evaluateXPath(text, document, meteredDom, null, evaluateXPath.ALL_RESULTS_TYPE, options).map(valueOf);
  };
}

const CONVERSION = /^\s*(number|string)\((.*)\)\s*$/;
/** Few enough digits for a double to hold. */
const PLAIN_NUMBER = /^-?\d{1,9}(?:\.\d{1,6})?$/;

/** The usual aliases are read straight from the document. Whatever is not plain about one goes to the full engine. */
function selectorOf(text: string, namespaces: Namespaces): Selector {
  const full = fullSelector(text, namespaces);
  const [, conversion, path = text] = CONVERSION.exec(text) ?? [];
  const anywhere = path.trimStart().startsWith('//');
  const steps = parseSimplePath(anywhere ? path.replace('/', '') : path)?.map((step) => ({
    ...step,
    namespace: step.attribute && !step.prefix ? null : uriOf(namespaces, step.prefix),
  }));
  if (!steps || steps.some(({ prefix, namespace }) => prefix && !namespace)) return full;
  return (document) => {
    const texts: string[] = [];
    if (anywhere) collectAnywhere(document, steps, texts);
    else collect(document, steps, 0, texts);
    if (texts.length !== 1) return conversion || (anywhere && texts.length) ? full(document) : texts;
    if (conversion !== 'number') return texts;
    return PLAIN_NUMBER.test(texts[0]!) ? [Number(texts[0]) + 0] : full(document);
  };
}

function reasonOf(error: unknown): string {
  if (error instanceof InputError) return `the payload cannot be read: ${error.message}`;
  const message = error instanceof Error ? error.message : String(error);
  if (message.includes('XPST0003')) return 'the XPath is incomplete or has a syntax error';
  const [, name, count] = /\}([\w-]+) with arity of (\d+)/.exec(message) ?? [];
  if (name) return `there is no function ${name} with ${count} argument${count === '1' ? '' : 's'}`;
  return /\b[A-Z]{4}\d{4}[:,] (.*)/.exec(message)?.[1] ?? message;
}

/** One node or atomic result is its text or value, none is null, and several are a list. */
export function compileXPath(text: string, namespaces: Namespaces): Evaluator {
  const select = selectorOf(text, namespaces);
  return (environment) => {
    const payload = environment.lookup('payload') ?? null;
    if (payload === null) return null;
    if (typeof payload !== 'string')
      throw new ExpressionError(`XPath needs an XML payload, not ${describeValue(payload)}`);
    const { parseXml } = xmlLibrary();
    try {
      const results = select(parseXml(payload));
      return results.length > 1 ? results : (results[0] ?? null);
    } catch (error) {
      throw new ExpressionError(reasonOf(error));
    }
  };
}

/** The faults that no document could mend. Nothing is evaluated, so that checking cannot run away. */
export function findXPathFault(text: string, namespaces: Namespaces): SyntaxFault | undefined {
  try {
    const { parseXml, xpathEngine } = xmlLibrary();
    const empty = parseXml('<empty/>');
    const excess = findExcess(text);
    if (excess) throw new ExpressionError(excess);
    xpathEngine.parseScript(text, { language: xpathEngine.Language.XPATH_3_1_LANGUAGE, debug: false }, empty);
    fullSelector(`if (false()) then (${text}) else ()`, namespaces)(empty);
    return undefined;
  } catch (error) {
    const message = error instanceof Error ? error.message : '';
    if (!/X[PQ]ST\d{4}/.test(message) && !findExcess(text)) return undefined;
    const column = Number(/at <>:1:(\d+)/.exec(message)?.[1] ?? 1);
    return { text: reasonOf(error), from: Math.max(0, Math.min(column, text.length) - 1), to: text.length };
  }
}
