import { BookmarkPlus, ChevronLeft, ChevronRight, Play, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Race } from '../../../../core/analysis/explore/race.ts';
import { RULE_SETS } from '../../../../core/engine/routing/rule-sets.ts';
import { countedWithCommas } from '../../../../core/wording.ts';
import { Button, IconButton, LinkButton } from '../../../ui/button.tsx';
import { Pill } from '../../../ui/pill.tsx';
import { reveal } from '../../../workspace/navigation.ts';
import { attempt, notify } from '../../../workspace/notices.ts';
import { openInSimulate } from '../../simulate/open-in-simulate.ts';
import { SequenceDiagram } from '../../simulate/sequence/sequence-diagram.tsx';
import { Mark } from '../mark.tsx';
import { addScenario, editScenario } from '../scenarios/actions.ts';
import styles from './races.module.css';

async function save({ title, scenario }: Race): Promise<void> {
  const file = await addScenario(title, scenario);
  notify(`Saved ${file}. It fails until the model is mended.`, { label: 'Edit', run: () => editScenario(file) });
}

export function RaceView({ races }: { races: Race[] }): ReactNode {
  const [shown, show] = useState<Race>();
  const at = Math.max(0, races.indexOf(shown!));
  const race = races[at]!;
  const { title, text, place, consequences, passes, sequence, scenario, message } = race;
  const turn = (by: number) => (): void => show(races.at((at + by) % races.length));
  const verdicts = Map.groupBy(RULE_SETS, ({ id }) => passes[id]!);

  return (
    <div className={styles.race}>
      <div className={styles.story}>
        <div className={styles.kicker}>
          <Pill tone="warning" icon={TriangleAlert}>
            {races.length > 1 ? `Race ${at + 1} of ${races.length}` : 'Race'}
          </Pill>
          {place && (
            <LinkButton onPress={() => reveal(place.file, place.element)}>
              {place.process} › {place.label}
            </LinkButton>
          )}
          {races.length > 1 && (
            <span className={styles.pager}>
              <IconButton icon={ChevronLeft} label="Previous race" onPress={turn(-1)} />
              <IconButton icon={ChevronRight} label="Next race" onPress={turn(1)} />
            </span>
          )}
        </div>
        <h3>{title}</h3>
        <p>{text}</p>
        {consequences.length > 0 && (
          <details>
            <summary>{countedWithCommas(consequences.length, 'consequence')}</summary>
            {consequences.map((consequence, index) => (
              <p key={index}>{consequence.text}</p>
            ))}
          </details>
        )}
        <dl className={styles.verdicts}>
          {[true, false].flatMap((isGood) =>
            verdicts.has(isGood) ? (
              <div key={String(isGood)}>
                <dt>
                  <Mark isGood={isGood}>{isGood ? 'Goes right' : 'Goes wrong'}</Mark>
                </dt>
                <dd>
                  {verdicts.size === 1
                    ? 'Under every rule set'
                    : verdicts
                        .get(isGood)!
                        .map(({ label }) => label)
                        .join(', ')}
                </dd>
              </div>
            ) : (
              []
            ),
          )}
        </dl>
        <div className={styles.actions}>
          <Button
            variant="primary"
            size="field"
            icon={Play}
            onPress={() => attempt(() => openInSimulate({ file: 'race.scenario.yaml', text: scenario }))}
          >
            Replay
          </Button>
          <Button size="field" icon={BookmarkPlus} onPress={() => attempt(() => save(race))}>
            Save as scenario
          </Button>
        </div>
      </div>
      <div className={styles.run}>
        <h3>
          Shortest run <span>{countedWithCommas(sequence.arrows.length, 'step')}</span>
        </h3>
        <div
          role="group"
          aria-label="Messages of the shortest run"
          tabIndex={0}
          className={styles.diagram}
          data-ends-wrong={sequence.arrows.at(-1)?.number === message || undefined}
        >
          <SequenceDiagram label="Shortest run" sequence={sequence} />
        </div>
      </div>
    </div>
  );
}
