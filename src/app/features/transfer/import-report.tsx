import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../core/project/problem.ts';
import { download } from '../../storage/download.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import type { Tone } from '../../ui/tone.ts';
import { NoteGroup, placeOfNote } from './note-group.tsx';
import styles from './transfer.module.css';

const TONES = {
  'Not understood': 'warning',
  Repaired: 'accent',
  Lifted: 'success',
  'Left out or not drawn': 'neutral',
} satisfies Record<string, Tone>;

type Title = keyof typeof TONES;

function titleOf({ code, severity }: Problem): Title {
  if (/^(repaired|laid-out|name-clash)/.test(code)) return 'Repaired';
  if (/^(left-out|not-drawn)/.test(code)) return 'Left out or not drawn';
  return severity === 'info' && code.startsWith('lifted') ? 'Lifted' : 'Not understood';
}

function groupsOf(notes: Problem[]): { title: Title; notes: Problem[] }[] {
  const groups = Map.groupBy(
    notes.toSorted((a, b) => Number(a.severity === 'info') - Number(b.severity === 'info')),
    titleOf,
  );
  const titles = (Object.keys(TONES) as Title[]).filter((title) => groups.has(title));
  return titles.map((title) => ({ title, notes: groups.get(title)! }));
}

/** A short report is shown whole, and a long one starts with what needs attention. */
const SHORT = 12;

type ReportProps = Pick<Parameters<typeof NoteGroup>[0], 'notes' | 'actionFor'>;

export function ImportReport({ notes, actionFor }: ReportProps): ReactNode {
  return (
    <section aria-label="Import report" className={styles.stack}>
      {notes.length === 0 && <Callout tone="success">Everything was read as it is. Nothing had to change.</Callout>}
      {groupsOf(notes).map((group) => (
        <NoteGroup
          key={group.title}
          {...group}
          tone={TONES[group.title]}
          isOpen={notes.length <= SHORT || group.title === 'Not understood'}
          actionFor={actionFor}
        />
      ))}
    </section>
  );
}

export function SaveReportButton({ notes }: { notes: Problem[] }): ReactNode {
  const lineOf = (note: Problem): string => `  ${placeOfNote(note)}: ${note.text}`.replaceAll(/\p{Cc}+/gu, ' ');
  const text = (): string =>
    groupsOf(notes)
      .map((group) => [group.title, ...group.notes.map(lineOf), ''].join('\n'))
      .join('\n');
  return (
    notes.length > 0 && (
      <Button variant="ghost" icon={Download} onPress={() => download('import-report.txt', text(), 'text/plain')}>
        Save report
      </Button>
    )
  );
}
