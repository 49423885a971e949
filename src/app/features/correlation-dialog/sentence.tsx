import { Fragment, type ReactNode } from 'react';
import type { Catalogue } from '../../../core/project/catalogue.ts';
import { sentenceOf } from '../../../core/project/correlation/sentence.ts';
import type { Correlation } from '../../../core/project/diagram.ts';
import type { PlacedNode } from '../../../core/project/elements.ts';
import { KeyChip } from '../../ui/key-chip.tsx';
import { keyLook } from '../../ui/key-color.ts';

interface SentenceProps {
  catalogue: Catalogue;
  placed: PlacedNode;
  afterKey?: (use: Correlation) => ReactNode;
}

export function Sentence({ catalogue, placed, afterKey }: SentenceProps): ReactNode {
  return sentenceOf(catalogue, placed).map((part, index) => (
    <Fragment key={index}>
      {typeof part === 'string' ? (
        part
      ) : 'name' in part ? (
        <b>{part.name}</b>
      ) : (
        <>
          <KeyChip {...keyLook(catalogue, part.use.key)} />
          {afterKey?.(part.use)}
        </>
      )}
    </Fragment>
  ));
}
