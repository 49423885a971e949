import type { ReactNode } from 'react';
import { Link } from 'react-aria-components/Link';
import type { Sentence, Term } from '../../../../core/engine/explain/sentence.ts';
import { formatTime } from '../format.ts';
import { type RunSelection, showInRun } from '../selection.ts';
import styles from './why.module.css';

/** A sentence of an explanation. Its instances and messages can be selected. */
export function Said({ sentence }: { sentence: Sentence }): ReactNode {
  return sentence.map((part, at) => (typeof part === 'string' ? part : <SaidTerm key={at} term={part} />));
}

export function SaidTerm({ term }: { term: Term }): ReactNode {
  if (term.as === 'name') return <strong>{term.text}</strong>;
  if (term.as === 'time') return formatTime(term.time);
  if (term.as === 'code') return <code className={styles.code}>{term.text}</code>;
  const to: RunSelection =
    term.as === 'message' ? { kind: 'message', number: term.number } : { kind: 'instance', instance: term.text };
  return (
    <strong>
      <RunLink to={to}>{term.text}</RunLink>
    </strong>
  );
}

export function RunLink({ to, children }: { to: RunSelection; children: string }): ReactNode {
  return (
    <Link className={styles.link} onPress={() => showInRun(to)}>
      {children}
    </Link>
  );
}
