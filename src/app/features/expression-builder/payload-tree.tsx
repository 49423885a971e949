import type { ReactNode } from 'react';
import type { MessageDefinition } from '../../../core/project/catalogue.ts';
import type { PayloadNode } from '../../../core/values/payload-tree.ts';
import type { PropertyType } from '../../../core/values/property-type.ts';
import { Callout } from '../../ui/callout.tsx';
import { useSampleTree } from './expression-context.ts';
import { NodeTree } from './node-tree.tsx';

type PayloadLeaf = PayloadNode & { type: PropertyType };

interface PayloadTreeProps {
  definition: MessageDefinition;
  sample: string;
  onPick: (leaf: PayloadLeaf) => void;
  /** The property that an alias gives, by the alias's text. */
  marks?: ReadonlyMap<string, string>;
}

/** A sample as a tree. A click or Enter on a value picks its alias and proposed type. */
export function PayloadTree({ definition, sample, onPick, marks }: PayloadTreeProps): ReactNode {
  const { roots, error } = useSampleTree({ definition, sample });
  if (error) return <Callout tone="danger">The sample cannot be read: {error}</Callout>;
  const [payload, ...others] = roots;
  if (!payload) return null;
  return (
    <NodeTree
      label="Sample payload"
      roots={[{ ...payload, summary: definition.name }, ...others]}
      marks={marks}
      onPick={(node) => onPick({ ...node, type: node.type ?? 'string' })}
    />
  );
}
