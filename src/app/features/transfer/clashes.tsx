import type { ReactNode } from 'react';
import type { Clash, Resolution } from '../../../core/project/merge-catalogues.ts';
import { Callout } from '../../ui/callout.tsx';
import type { Option } from '../../ui/option-list.tsx';
import { SegmentedControl } from '../../ui/segmented-control.tsx';
import table from '../../ui/table.module.css';
import styles from './transfer.module.css';
import { clashId, type Import } from './use-import.ts';

const ANSWERS: Option<Resolution>[] = [
  { id: 'rename', label: 'Keep both' },
  { id: 'keep', label: 'Skip' },
  { id: 'replace', label: 'Replace' },
];

type ClashesProps = { clashes: Clash[] } & Pick<Import, 'resolutionOf' | 'resolve'>;

export function Clashes({ clashes, resolutionOf, resolve }: ClashesProps): ReactNode {
  return (
    <section className={styles.stack}>
      <Callout tone="warning">
        {clashes.length === 1 ? 'One name is' : `${clashes.length} names are`} already in use for something else. Keep
        both renames the imported one, wherever it is used.
      </Callout>
      <div className={table.frame}>
        <table aria-label="Clashes" className={`${table.table} ${styles.clashes}`}>
          <thead>
            <tr>
              <th>Name</th>
              <th>In the project</th>
              <th>Imported</th>
              <th>What to do</th>
            </tr>
          </thead>
          <tbody>
            {clashes.map((clash, index) => (
              <tr key={index}>
                <th scope="row">
                  <span className={styles.hint}>{clash.kind}</span> {clash.name}
                </th>
                <td>{clash.ours}</td>
                <td>{clash.theirs}</td>
                <td>
                  <SegmentedControl
                    label={clashId(clash)}
                    options={ANSWERS}
                    value={resolutionOf(clash)}
                    onChange={(resolution) => resolve(clash, resolution)}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
