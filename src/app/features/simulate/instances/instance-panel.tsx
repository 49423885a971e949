import { CircleDot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Some } from '../../../../core/engine/views/instance-detail.ts';
import { formatCount } from '../../../../core/wording.ts';
import { LinkButton } from '../../../ui/button.tsx';
import { CodeValue } from '../../../ui/code-value.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { reveal } from '../../../workspace/navigation.ts';
import { formatTime } from '../format.ts';
import { showList } from '../lists/filters.ts';
import { KeyValues } from '../lists/key-values.tsx';
import { PlaceLabel } from '../lists/place-label.tsx';
import { awaitedText } from '../lists/waiting-tab.tsx';
import { useRunQuery } from '../run/use-run-query.ts';
import { selectInRun, selectionOfWait } from '../selection.ts';
import { InstanceState } from './instance-state.tsx';
import styles from './instances.module.css';
import { TodoButton } from './todo-button.tsx';

interface PartProps<Item> {
  title: string;
  some: Some<Item>;
  children: (item: Item) => ReactNode;
}

function Part<Item>({ title, some: { items, total }, children }: PartProps<Item>): ReactNode {
  if (!total) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul aria-label={title}>
        {items.map((item, at) => (
          <li key={at}>{children(item)}</li>
        ))}
        {total > items.length && (
          <li className={styles.note}>{formatCount(total - items.length)} more are not shown</li>
        )}
      </ul>
    </>
  );
}

/** An instance's waits, keys, variables and path. */
export function InstancePanel({ name }: { name: string }): ReactNode {
  const { data: detail } = useRunQuery('instanceDetail', [name]);
  if (detail === undefined) return null;
  if (!detail) return <EmptyState icon={CircleDot} title={`${name} has not started at this step`} />;
  const { caller } = detail;

  return (
    <section aria-label={`Instance ${name}`} className={styles.detail}>
      <header>
        <h2>{name}</h2>
        <InstanceState state={detail.state} />
        <LinkButton onPress={() => showList('messages', { instance: name })}>Its messages</LinkButton>
        <LinkButton onPress={() => showList('log', { instance: name })}>Its log</LinkButton>
      </header>
      <Part title="Waiting" some={detail.waits}>
        {(wait) => (
          <>
            <LinkButton onPress={() => selectInRun(selectionOfWait(wait))}>{wait.label}</LinkButton>{' '}
            {wait.kind !== 'task' && wait.kind !== 'choice' && <span className={styles.note}>{awaitedText(wait)}</span>}
            <TodoButton wait={wait} />
          </>
        )}
      </Part>
      <Part title="Keys" some={detail.keys}>
        {(row) => (
          <>
            <KeyValues keys={[row]} /> <span className={styles.note}>set by {row.setBy}</span>
          </>
        )}
      </Part>
      <Part title="Variables" some={detail.variables}>
        {(variable) => (
          <span>
            <code>{variable.name}: </code>
            <CodeValue text={variable.value} />
          </span>
        )}
      </Part>
      <Part title="Path" some={detail.path}>
        {(passed) => (
          <>
            <span className={styles.note}>{formatTime(passed.time)}</span>{' '}
            <LinkButton onPress={() => reveal(passed.file, passed.element)}>
              <PlaceLabel place={passed} />
            </LinkButton>
            {passed.isCancelled && <span className={styles.note}> cancelled</span>}
          </>
        )}
      </Part>
      {caller !== undefined && (
        <>
          <h3>Called by</h3>
          <p>
            <LinkButton onPress={() => selectInRun({ kind: 'instance', instance: caller })}>{caller}</LinkButton>
          </p>
        </>
      )}
      <h3>Correlation ID</h3>
      <code>{detail.correlationId}</code>
    </section>
  );
}
