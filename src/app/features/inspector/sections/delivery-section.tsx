import type { ReactNode } from 'react';
import { feel } from '../../../../core/expressions/expression.ts';
import { definitionOf, type MessageDefinition } from '../../../../core/project/catalogue.ts';
import type { Assignment } from '../../../../core/project/diagram.ts';
import { messagesOf, roleOf } from '../../../../core/project/elements.ts';
import { withDefinition } from '../../../../core/project/refactor/definitions.ts';
import { Select } from '../../../ui/select.tsx';
import { useWorkspace } from '../../../workspace/store.ts';
import { DELIVERY_OPTIONS } from '../../correlation-dialog/deliveries.ts';
import { explainDuration } from '../../correlation-dialog/explain-time.ts';
import { editNode, save } from '../edit-element.ts';
import { SavedText } from '../fields/saved-text.tsx';
import { Section, type SectionProps } from '../section.tsx';

const BESIDE = { labelPlacement: 'beside', size: 'control' } as const;
const UNLIMITED = 'unlimited';
const TIMES_TO_LIVE = ['PT1M', 'PT15M', 'PT1H', 'P1D', 'P7D'];

/** These belong to the message, and so hold for all of its receivers. */
function MessageDelivery({ name }: { name: string }): ReactNode {
  const { ttl, delivery } = definitionOf(
    useWorkspace((state) => state.project.catalogue),
    'message',
    name,
  );
  const change = (changes: Partial<MessageDefinition>) =>
    save(`Change the delivery of ${name}`, ({ catalogue }) => ({
      catalogue: withDefinition(catalogue, 'message', { ...definitionOf(catalogue, 'message', name), ...changes }),
    }));
  const times = [...new Set([...TIMES_TO_LIVE, ...(ttl ? [ttl] : [])])].map((id) => ({
    id,
    label: explainDuration(id).description ?? id,
  }));
  return (
    <>
      <Select
        {...BESIDE}
        label="Hold early messages for"
        options={[{ id: UNLIMITED, label: 'Any time' }, ...times]}
        value={ttl ?? UNLIMITED}
        onChange={(id) => change({ ttl: id === UNLIMITED ? undefined : id })}
      />
      <Select
        {...BESIDE}
        label="Deliver to"
        options={DELIVERY_OPTIONS}
        value={delivery}
        onChange={(chosen) => change({ delivery: chosen })}
      />
    </>
  );
}

const storesPayload = ({ expression }: Assignment): boolean => /^=?\s*payload\s*$/.test(expression.text);

function withPayloadIn(assignments: Assignment[], variable: string): Assignment[] {
  const index = assignments.findIndex(storesPayload);
  const stored = variable ? [{ expression: feel('payload'), ...assignments[index], variable }] : [];
  return index < 0 ? [...assignments, ...stored] : assignments.toSpliced(index, 1, ...stored);
}

export function DeliverySection({ placed }: SectionProps): ReactNode {
  const { node } = placed;
  if (roleOf(node) !== 'receiver') return null;
  const [message, other] = messagesOf(node);
  return (
    <Section title="Delivery">
      {message?.kind === 'message' && !other && <MessageDelivery name={message.name} />}
      <SavedText
        {...BESIDE}
        label="Store payload in"
        mono
        placeholder="A variable"
        value={node.assignments.find(storesPayload)?.variable}
        onSave={(text) =>
          editNode('Change assignment', placed, ({ assignments }) => ({
            assignments: withPayloadIn(assignments, text.trim()),
          }))
        }
      />
    </Section>
  );
}
