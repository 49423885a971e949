import { create } from 'zustand';
import type { Project } from '../../core/project/project.ts';
import { changesBetween } from '../storage/file-changes.ts';

const MOST_STEPS = 500;
const FEWEST_STEPS = 20;
const MOST_CHARACTERS = 100_000_000;
const TYPING_PAUSE = 3000;

/** Whole projects, which share all that did not change. Undoing therefore gives back the very same bytes. */
export interface Step {
  label: string;
  before: Project;
  after: Project;
  characters: number;
  /** Set for typing, which continues the step until there is a pause. */
  typedAt?: number;
}

export const useHistory = create<{ done: Step[]; undone: Step[] }>(() => ({ done: [], undone: [] }));

function withinLimits(steps: Step[]): Step[] {
  let characters = 0;
  const tooOld = steps.findLastIndex((step, index) => {
    const age = steps.length - index;
    characters += step.characters;
    return age > MOST_STEPS || (age > FEWEST_STEPS && characters > MOST_CHARACTERS);
  });
  return steps.slice(tooOld + 1);
}

export function recordStep(step: Omit<Step, 'characters'>): void {
  const { done, undone } = useHistory.getState();
  const last = done.at(-1);
  const continues =
    step.typedAt !== undefined &&
    undone.length === 0 &&
    last?.label === step.label &&
    step.typedAt - (last.typedAt ?? 0) < TYPING_PAUSE;
  const before = continues ? last.before : step.before;
  const replaced = changesBetween(step.after.files, before.files).values();
  const characters = replaced.reduce((sum, text) => sum + (text?.length ?? 0), 0);
  const earlier = continues ? done.slice(0, -1) : done;
  useHistory.setState({ done: withinLimits([...earlier, { ...step, before, characters }]), undone: [] });
}

export function moveStep(from: 'done' | 'undone', to: 'done' | 'undone'): Step | undefined {
  const history = useHistory.getState();
  const step = history[from].at(-1);
  if (step) useHistory.setState({ [from]: history[from].slice(0, -1), [to]: [...history[to], step] });
  return step;
}

export const clearHistory = (): void => useHistory.setState({ done: [], undone: [] });
