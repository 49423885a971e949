import { type ReactNode, useState } from 'react';
import type { Expression, SyntaxFault } from '../../../core/expressions/expression.ts';
import { namesIn } from '../../../core/expressions/inspect.ts';
import { evaluateOnSample } from '../../../core/project/sample.ts';
import { parseJson, stringifyJson } from '../../../core/values/json.ts';
import { typeOf, type Value } from '../../../core/values/value.ts';
import { Callout } from '../../ui/callout.tsx';
import { CodeValue } from '../../ui/code-value.tsx';
import { TextField } from '../../ui/text-field.tsx';
import styles from './expression-builder.module.css';
import { type ExpressionContext, sampleOf } from './expression-context.ts';
import { SampleValue } from './sample-value.tsx';
import { useFormat } from './use-format.ts';

const MAX_RESULT_LENGTH = 600;
const EXAMPLES = { instance: { id: 'Process#1', process: 'Process', correlationId: '0'.repeat(31) + '1' } };

/** What is not JSON is taken as text, so that `Acme` needs no quotes. */
function trialValue(text: string): Value {
  try {
    return parseJson(text);
  } catch {
    return text || null;
  }
}

interface LiveResultProps {
  expression: Expression;
  fault: SyntaxFault | undefined;
  context: ExpressionContext;
}

/** The result on the sample, with a field for a trial value of each other name that the expression reads. */
export function LiveResult({ expression, fault, context }: LiveResultProps): ReactNode {
  const [trials, setTrials] = useState<ReadonlyMap<string, string>>(new Map());
  const { definition, type, messageOnly } = context;
  const sample = definition && sampleOf(context);
  const hasFormat = useFormat(definition?.format ?? 'json');
  const hasLanguage = useFormat(expression.language === 'xpath' ? 'xml' : 'json');
  const status = { role: 'status', label: 'Result' } as const;
  if (!expression.text.trim())
    return <Callout {...status}>Type an expression, or pick a name. Ctrl+Space lists what fits.</Callout>;
  if (fault)
    return (
      <Callout {...status} tone="danger">
        Not valid: {fault.text}
      </Callout>
    );
  if (!hasFormat || !hasLanguage) return null;

  const isOfMessage = (name: string): boolean => name === 'payload' || name === 'headers';
  const open = namesIn(expression).filter((name) => !(sample && isOfMessage(name)) && !Object.hasOwn(EXAMPLES, name));
  const unseen = messageOnly ? namesIn(expression).find((name) => !isOfMessage(name)) : undefined;
  if (definition && sample && type && (messageOnly || open.length === 0)) {
    return (
      <>
        <SampleValue {...{ definition, sample, expression, type }} />
        {unseen && (
          <p className={styles.hint}>
            A receiver’s alias sees only payload and headers, and no variable named {unseen}.
          </p>
        )}
      </>
    );
  }

  const tried = open.flatMap((name) => (trials.get(name) ? [[name, trialValue(trials.get(name) ?? '')] as const] : []));
  const variables = { ...EXAMPLES, ...Object.fromEntries(tried) };
  const result = sample
    ? evaluateOnSample(definition, sample, expression, variables)
    : evaluateOnSample({ format: 'json' }, 'null', expression, variables);
  return (
    <>
      {'reason' in result ? (
        <Callout {...status} tone="danger">
          {result.text}
        </Callout>
      ) : (
        <Callout
          {...status}
          tone={result.value === null ? 'warning' : 'success'}
          aside={result.value === null ? 'No value' : typeOf(result.value)}
        >
          Result <CodeValue text={shorten(stringifyJson(result.value))} />
        </Callout>
      )}
      {open.length > 0 && (
        <fieldset className={styles.trials}>
          <legend className={styles.hint}>Try it with values, as text or JSON. They are not saved.</legend>
          {open.map((name) => (
            <TextField
              key={name}
              label={name}
              size="control"
              mono
              placeholder="null"
              value={trials.get(name) ?? ''}
              onChange={(text) => setTrials(new Map(trials).set(name, text))}
            />
          ))}
        </fieldset>
      )}
    </>
  );
}

const shorten = (text: string): string =>
  text.length > MAX_RESULT_LENGTH ? `${text.slice(0, MAX_RESULT_LENGTH)}…` : text;
