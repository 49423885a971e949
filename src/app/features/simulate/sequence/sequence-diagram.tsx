import type { CSSProperties, ReactNode } from 'react';
import type { Arrow, Sequence } from '../../../../core/engine/views/sequence.ts';
import { lookOf } from '../lists/message-states.ts';
import type { RunSelection } from '../selection.ts';
import styles from './sequence.module.css';

interface SequenceDiagramProps {
  sequence: Sequence;
  label: string;
  selected?: RunSelection;
  /** With it, instances and arrows are buttons. */
  onSelect?: (selection: RunSelection) => void;
}

const OUTSIDE = 'Outside';

function sentenceOf({ name, value, state, from, to }: Arrow): string {
  const what = value === undefined ? name : `${name} ${value}`;
  return `${what} ${lookOf(state).label.toLowerCase()}, from ${from ?? 'the outside'}${to === undefined ? '' : ` to ${to}`}`;
}

/** The lanes' centres lie on the odd lines of a grid with two columns for each. One that reached nobody stops short. */
function placeOf({ from, to, state }: Arrow, instances: string[]): { gridColumn: string; isLeftward: boolean } {
  const lineOf = (instance: string | undefined): number =>
    2 * (instance === undefined ? 1 : instances.indexOf(instance) + 2);
  const start = lineOf(from);
  const end = (to !== undefined && to !== from) || state === 'sent' ? lineOf(to) : start + 2;
  return { gridColumn: `${Math.min(start, end)} / ${Math.max(start, end)}`, isLeftward: end < start };
}

export function SequenceDiagram({ sequence, label, selected, onSelect }: SequenceDiagramProps): ReactNode {
  const { instances, arrows } = sequence;
  const pressable = (selection: RunSelection, props: object, content: ReactNode): ReactNode =>
    onSelect ? (
      <button
        {...props}
        type="button"
        aria-pressed={JSON.stringify(selection) === JSON.stringify(selected)}
        onClick={() => onSelect(selection)}
      >
        {content}
      </button>
    ) : (
      <span {...props} role="img">
        {content}
      </span>
    );

  return (
    <figure aria-label={label} className={styles.diagram} style={{ '--lanes': instances.length + 1 } as CSSProperties}>
      <div className={styles.lanes}>
        <div>
          <span className={styles.lane} data-outside>
            {OUTSIDE}
          </span>
        </div>
        {instances.map((instance) => (
          <div key={instance}>
            {pressable({ kind: 'instance', instance }, { className: styles.lane, 'aria-label': instance }, instance)}
          </div>
        ))}
      </div>
      <ol className={styles.arrows}>
        {arrows.map((arrow, at) => {
          const { number, name, value, state, to } = arrow;
          const { gridColumn, isLeftward } = placeOf(arrow, instances);
          const { label: fate, tone, icon: Icon } = lookOf(state);
          const isShort = to === undefined && state !== 'sent';
          const props = {
            className: styles.arrow,
            style: { gridColumn },
            title: sentenceOf(arrow),
            'aria-label': sentenceOf(arrow),
            'data-tone': tone,
            'data-leftward': isLeftward || undefined,
            'data-short': isShort || undefined,
          };
          const content = (
            <>
              <span className={styles.text}>
                {name} <code>{value}</code>
              </span>
              <span className={styles.line}>
                {isShort && (
                  <span>
                    <Icon aria-hidden /> {fate}
                  </span>
                )}
              </span>
            </>
          );
          return <li key={at}>{pressable({ kind: 'message', number }, props, content)}</li>;
        })}
      </ol>
    </figure>
  );
}
