import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { feel } from '../../../../core/expressions/expression.ts';
import { freeName } from '../../../../core/project/correlation/simple-mode.ts';
import type { Assignment } from '../../../../core/project/diagram.ts';
import { roleOf } from '../../../../core/project/elements.ts';
import { IconButton, LinkButton } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { editNode } from '../edit-element.ts';
import { SavedExpression } from '../fields/saved-expression.tsx';
import { SavedText } from '../fields/saved-text.tsx';
import styles from '../inspector.module.css';
import { Hint, Section, type SectionProps } from '../section.tsx';

function withAnother(assignments: Assignment[]): Assignment[] {
  const taken = assignments.map(({ variable }) => ({ id: variable, name: variable }));
  return [...assignments, { variable: freeName(taken, 'variable').replace(' ', ''), expression: feel('null') }];
}

export function AssignmentsSection({ placed }: SectionProps): ReactNode {
  const { assignments } = placed.node;
  const role = roleOf(placed.node);
  const receives = role === 'receiver' || role === 'service';
  const edit = (label: string, change: (list: Assignment[]) => Assignment[]) =>
    editNode(label, placed, (node) => ({ assignments: change(node.assignments) }));
  const change = (index: number, changes: Partial<Assignment>) =>
    edit('Change assignment', (list) => list.map((entry, at) => (at === index ? { ...entry, ...changes } : entry)));

  return (
    <Section
      title="Assignments"
      aside={
        <LinkButton icon={Plus} onPress={() => edit('Add assignment', withAnother)}>
          Add assignment
        </LinkButton>
      }
    >
      {assignments.length === 0 && (
        <Hint>
          {receives
            ? 'Without any, the top-level fields of a JSON payload become variables.'
            : 'They set variables, in order, as this element completes.'}
        </Hint>
      )}
      {assignments.map(({ variable, expression, local = false }, index) => (
        <div key={index} className={styles.card}>
          <div className={styles.row}>
            <SavedText
              label={`Variable ${index + 1}`}
              labelPlacement="hidden"
              size="control"
              mono
              value={variable}
              refuse={(text) => (text.trim() ? undefined : 'A variable needs a name.')}
              onSave={(text) => change(index, { variable: text.trim() })}
            />
            {index > 0 && (
              <IconButton
                icon={ArrowUp}
                label={`Move assignment ${index + 1} up`}
                onPress={() =>
                  edit('Move assignment', (list) => list.toSpliced(index - 1, 2, list[index]!, list[index - 1]!))
                }
              />
            )}
            <IconButton
              icon={Trash2}
              label={`Remove assignment ${index + 1}`}
              onPress={() => edit('Remove assignment', (list) => list.toSpliced(index, 1))}
            />
          </div>
          <SavedExpression
            label={`Value ${index + 1}`}
            labelPlacement="hidden"
            placed={placed}
            readsPayload={receives}
            value={expression}
            onSave={(typed) => change(index, { expression: typed ?? feel('null') })}
          />
          {(placed.parent ?? placed.node.loop ?? local) && (
            <Checkbox
              label="Keep in this run only"
              isSelected={local}
              onChange={(isLocal) => change(index, { local: isLocal || undefined })}
            />
          )}
        </div>
      ))}
    </Section>
  );
}
