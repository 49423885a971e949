import { useMemo } from 'react';
import { cachedBy } from '../../../core/cached-by.ts';
import type { Expression, SyntaxFault } from '../../../core/expressions/expression.ts';
import { findSyntaxError } from '../../../core/expressions/inspect.ts';
import { InputError } from '../../../core/input-error.ts';
import type { MessageDefinition } from '../../../core/project/catalogue.ts';
import { nodesIn, type PayloadNode, payloadTree } from '../../../core/values/payload-tree.ts';
import type { PropertyType } from '../../../core/values/property-type.ts';
import { useFormat } from './use-format.ts';

/** What an expression can see where it stands. */
export interface ExpressionContext {
  /** The message that `payload` and `headers` come from. */
  definition?: MessageDefinition;
  /** The definition's first sample when absent. */
  sample?: string;
  variables?: readonly string[];
  /** For an alias: the type of its property. */
  type?: PropertyType;
  /** A receiver's alias sees nothing of the instance. */
  messageOnly?: boolean;
}

export const sampleOf = ({ definition, sample }: ExpressionContext): string | undefined =>
  sample ?? definition?.samples[0];

export function useSampleTree(context: ExpressionContext): { roots: PayloadNode[]; error?: string } {
  const { format = 'json', sampleHeaders } = context.definition ?? {};
  const sample = sampleOf(context);
  const isLoaded = useFormat(format);
  return useMemo(() => {
    try {
      return { roots: isLoaded && sample?.trim() ? payloadTree(format, sample, sampleHeaders) : [] };
    } catch (error) {
      if (error instanceof InputError) return { roots: [], error: error.message };
      throw error;
    }
  }, [isLoaded, format, sample, sampleHeaders]);
}

/** Empty text is not a fault here: whether it may be empty is the caller's business. */
export function useSyntaxFault(expression: Expression): SyntaxFault | undefined {
  const isLoaded = useFormat(expression.language === 'xpath' ? 'xml' : 'json');
  return isLoaded && expression.text.trim() ? findSyntaxError(expression) : undefined;
}

/** Text that only one language can begin with chooses that language. */
export function languageOf(text: string, current: Expression['language']): Expression['language'] {
  if (/^\s*(?:=|(?:payload|headers)\.)/.test(text)) return 'feel';
  return /^\s*\/(?![/*]? |\/$|\*$)/.test(text) ? 'xpath' : current;
}

const namespacesIn = cachedBy((roots: PayloadNode[]) => [
  ...new Map(nodesIn(roots).flatMap((node) => Object.entries(node.expression.namespaces ?? {}))),
]);

/** An XPath keeps the prefixes that it had, and takes the others that it uses from the sample. */
export function withNamespaces({ text, language, namespaces }: Expression, roots: PayloadNode[]): Expression {
  if (language === 'feel') return { text, language };
  const all = {
    ...Object.fromEntries(namespacesIn(roots).filter(([prefix]) => text.includes(`${prefix}:`))),
    ...namespaces,
  };
  return Object.keys(all).length > 0 ? { text, language, namespaces: all } : { text, language };
}
