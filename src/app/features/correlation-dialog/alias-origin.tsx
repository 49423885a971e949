import { CornerDownRight, Mail, Pencil, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { type AliasRow, isSameExpression, placeAlias, setAlias } from '../../../core/project/correlation/aliases.ts';
import { expressionFor, messagesOfDraft } from '../../../core/project/correlation/draft.ts';
import { labelOf, type PlacedNode } from '../../../core/project/elements.ts';
import { elementUsagesOf } from '../../../core/project/usages.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Tag } from '../../ui/pill.tsx';
import styles from './correlation-dialog.module.css';
import type { DraftProps } from './draft-view.ts';

const PINS = {
  'no-message': 'there is no message to hold it',
  'several-messages': 'it reads each of the element’s messages',
  'reads-variables': 'it reads this instance, which receivers cannot see',
};

const MOST_NAMED = 4;

function listOf(elements: PlacedNode[]): string {
  const names = elements.slice(0, MOST_NAMED).map(({ node, process }) => `${labelOf(node)} in ${labelOf(process)}`);
  return names.join(', ') + (elements.length > MOST_NAMED ? ` and ${elements.length - MOST_NAMED} more` : '');
}

function OtherElements({ view: { draft }, row }: Pick<DraftProps, 'view'> & { row: AliasRow }): ReactNode {
  const [message] = messagesOfDraft(draft);
  const overriders = (message ? elementUsagesOf(draft.project, { kind: message.kind, id: message.name }) : [])
    .map(({ placed }) => placed)
    .filter(
      ({ node }) =>
        node !== draft.placed.node && node.correlations.some(({ aliases }) => expressionFor(aliases, row.property.id)),
    );
  const facts = [
    row.heirs.length > 0 &&
      `${row.place === 'message' ? 'Also inherited' : 'The message’s is inherited'} by ${listOf(row.heirs)}.`,
    overriders.length > 0 && `Overridden by ${listOf(overriders)}.`,
  ].filter(Boolean);
  return facts.length > 0 && <p className={styles.note}>{facts.join(' ')}</p>;
}

/** Where an alias is kept, who else reads it, and the way to keep it in the other place. */
export function AliasOrigin({ view, row, onChange }: DraftProps & { row: AliasRow }): ReactNode {
  const { draft, definition } = view;
  const { expression, inherited, pinned, place } = row;
  if (!expression) return null;
  const kind = messagesOfDraft(draft)[0]?.kind;
  const isInherited = isSameExpression(expression, inherited);
  return (
    <>
      <div className={styles.origin}>
        {place === 'message' ? (
          <>
            <Tag icon={isInherited ? CornerDownRight : Mail}>{isInherited ? 'Inherited' : 'Defined'}</Tag>
            <span>
              {isInherited ? 'from' : 'once for'} {kind} {definition?.name}
            </span>
            <LinkButton onPress={() => onChange(placeAlias(draft, row, 'element'))}>Override here</LinkButton>
          </>
        ) : (
          <>
            <Tag tone="accent" icon={Pencil}>
              {inherited ? 'Overridden here' : 'Only here'}
            </Tag>
            <span>
              {inherited ? (
                <>
                  {kind} has <code>{inherited.text}</code>
                </>
              ) : (
                pinned && PINS[pinned]
              )}
            </span>
            {!pinned && (
              <LinkButton onPress={() => onChange(placeAlias(draft, row, 'message'))}>Use for the {kind}</LinkButton>
            )}
            {inherited && (
              <LinkButton icon={RotateCcw} onPress={() => onChange(setAlias(draft, row, undefined))}>
                Reset
              </LinkButton>
            )}
          </>
        )}
      </div>
      <OtherElements view={view} row={row} />
    </>
  );
}
