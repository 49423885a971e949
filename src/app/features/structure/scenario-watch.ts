import { useEffect, useState } from 'react';
import { nodesOf } from '../../../core/project/elements.ts';
import { useScenarios } from '../verify/scenarios/use-scenarios.ts';
import { useModel } from '../verify/use-model.ts';
import type { ScenarioState } from './entries.ts';

const PAUSE_MILLISECONDS = 1000;
/** Beyond these, running unasked would take time from drawing. Such scenarios show what Verify last found. */
const MOST_ELEMENTS = 2000;
const VOLUME = /\b(generate|replay)["']?\s*:/;

/** Reports each scenario's name and verdict, and runs them when the editing pauses. */
export function ScenarioWatch({ onChange }: { onChange: (scenarios: ScenarioState[]) => void }): null {
  const { model, version } = useModel();
  const [settled, setSettled] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(version), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [version]);

  const mayRun = settled === version && nodesOf(model).drop(MOST_ELEMENTS).next().done === true;
  const scenarios = useScenarios((text) => mayRun && !VOLUME.test(text));
  // As text, so that the tree is drawn again only when something in it has changed.
  const states = JSON.stringify(
    scenarios.map(({ file, name, result }) => ({ file, name, passes: result.data?.passed })),
  );
  useEffect(() => onChange(JSON.parse(states)), [states, onChange]);
  return null;
}
