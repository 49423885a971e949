import { type ReactNode, useState } from 'react';
import type { Expression, SyntaxFault } from '../../../core/expressions/expression.ts';
import { namesIn } from '../../../core/expressions/inspect.ts';
import { Callout } from '../../ui/callout.tsx';
import { CodeValue } from '../../ui/code-value.tsx';
import { TextField } from '../../ui/text-field.tsx';
import styles from './expression-builder.module.css';
import { type ExpressionContext, sampleOf } from './expression-context.ts';
import { EXAMPLE_NAMES, type Trial } from './trials/trial.ts';
import { useOutcomes } from './trials/use-outcomes.ts';
import { useFormat } from './use-format.ts';

const STATUS = { role: 'status', label: 'Result' } as const;
const NO_MESSAGE = { source: { format: 'json' }, sample: 'null' } as const;
const isOfMessage = (name: string): boolean => name === 'payload' || name === 'headers';

function TrialResult({ trial }: { trial: Trial }): ReactNode {
  const [outcome = 'pending'] = useOutcomes([trial]);
  if (outcome === 'pending') return <Callout {...STATUS}>Evaluating…</Callout>;
  if ('reason' in outcome) {
    return (
      <Callout {...STATUS} tone={outcome.reason === 'missing-value' ? 'warning' : 'danger'}>
        {outcome.text}
      </Callout>
    );
  }
  const kind = trial.type ? `Valid ${trial.type}` : outcome.kind;
  return (
    <Callout {...STATUS} tone={kind ? 'success' : 'warning'} aside={kind ?? 'No value'}>
      {trial.type ? 'Value on the sample' : 'Result'} <CodeValue text={outcome.value} type={trial.type} />
    </Callout>
  );
}

interface LiveResultProps {
  expression: Expression;
  fault: SyntaxFault | undefined;
  context: ExpressionContext;
}

/** The result on the sample, with a field for a trial value of each other name that the expression reads. */
export function LiveResult({ expression, fault, context }: LiveResultProps): ReactNode {
  const [typed, setTyped] = useState<ReadonlyMap<string, string>>(new Map());
  const { definition, type, messageOnly } = context;
  const sample = definition && sampleOf(context);
  const hasFormat = useFormat(definition?.format ?? 'json');
  const hasLanguage = useFormat(expression.language === 'xpath' ? 'xml' : 'json');
  if (!expression.text.trim())
    return <Callout {...STATUS}>Type an expression, or pick a name. Ctrl+Space lists what fits.</Callout>;
  if (fault)
    return (
      <Callout {...STATUS} tone="danger">
        Not valid: {fault.text}
      </Callout>
    );
  if (!hasFormat || !hasLanguage) return null;

  const names = namesIn(expression);
  const variable = names.find((name) => !isOfMessage(name));
  const isAlias = Boolean(sample && type && (messageOnly || !variable));
  const open = names.filter((name) => !(sample && isOfMessage(name)) && !Object.hasOwn(EXAMPLE_NAMES, name));
  const trial: Trial = {
    ...(sample ? { source: definition, sample } : NO_MESSAGE),
    expression,
    type: isAlias ? type : undefined,
    variables: [...typed].filter(([name, text]) => text && open.includes(name)),
  };
  return (
    <>
      <TrialResult trial={trial} />
      {messageOnly && variable && (
        <p className={styles.hint}>
          A receiver’s alias sees only payload and headers, and no variable named {variable}.
        </p>
      )}
      {!isAlias && open.length > 0 && (
        <fieldset className={styles.trials}>
          <legend className={styles.hint}>Try it with values, as text or JSON. They are not saved.</legend>
          {open.map((name) => (
            <TextField
              key={name}
              label={name}
              size="control"
              mono
              placeholder="null"
              value={typed.get(name) ?? ''}
              onChange={(text) => setTyped(new Map(typed).set(name, text))}
            />
          ))}
        </fieldset>
      )}
    </>
  );
}
