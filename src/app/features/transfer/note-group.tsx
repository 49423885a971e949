import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { baseNameOf } from '../../../core/project/paths.ts';
import type { Problem } from '../../../core/project/problem.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Pill } from '../../ui/pill.tsx';
import type { Tone } from '../../ui/tone.ts';
import styles from './transfer.module.css';

const PAGE = 200;

interface NoteGroupProps {
  title: string;
  tone: Tone;
  notes: Problem[];
  isOpen: boolean;
  /** What a click on a note's place does, where it has somewhere to go. */
  actionFor?: (note: Problem) => (() => void) | undefined;
}

export const placeOfNote = ({ file, line }: Problem): string => (line ? `${file}:${line}` : file);

export function NoteGroup({ title, tone, notes, isOpen, actionFor }: NoteGroupProps): ReactNode {
  const [shown, setShown] = useState(PAGE);
  if (notes.length === 0) return null;
  return (
    <details className={styles.group} open={isOpen}>
      <summary>
        <ChevronRight aria-hidden />
        {title} <Pill tone={tone}>{notes.length}</Pill>
      </summary>
      <ul aria-label={title}>
        {notes.slice(0, shown).map((note, index) => {
          const action = actionFor?.(note);
          return (
            <li key={index}>
              <span>{note.text}</span>
              <span className={styles.place} title={note.file}>
                {action ? (
                  <LinkButton onPress={action}>{baseNameOf(note.file)}</LinkButton>
                ) : (
                  baseNameOf(placeOfNote(note))
                )}
              </span>
            </li>
          );
        })}
        {notes.length > shown && (
          <li>
            <LinkButton onPress={() => setShown(shown + PAGE)}>Show more ({notes.length - shown} left)</LinkButton>
          </li>
        )}
      </ul>
    </details>
  );
}
