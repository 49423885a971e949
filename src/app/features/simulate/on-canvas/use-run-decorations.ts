import { useEffect } from 'react';
import type { ElementCount, MessagePlaces } from '../../../../core/engine/views/element-counts.ts';
import type { InstanceDetail } from '../../../../core/engine/views/instance-detail.ts';
import type { Breakpoints } from '../../../../core/scenario/recording/breakpoints.ts';
import { formatCount } from '../../../../core/wording.ts';
import { type Decoration, setDecorations } from '../../../canvas/decorations.ts';
import type { Tone } from '../../../ui/tone.ts';
import { openFile } from '../../../workspace/navigation.ts';
import { useRun } from '../run/store.ts';
import { useRunQuery } from '../run/use-run-query.ts';
import { useRunSelection } from '../selection.ts';

const TONES: Record<ElementCount['kind'], Tone> = {
  waiting: 'neutral',
  active: 'accent',
  done: 'success',
  held: 'warning',
  incident: 'danger',
};

/** `decorate` keeps its identity, so the layer is drawn again only when its data changes. */
function useLayer<Data>(layer: string, data: Data | null | undefined, decorate: (data: Data) => Decoration[]): void {
  useEffect(() => {
    setDecorations(layer, data ? decorate(data) : []);
    return () => setDecorations(layer, []);
  }, [layer, data, decorate]);
}

const countPills = (counts: ElementCount[]): Decoration[] =>
  counts.map(({ file, element, kind, count }) => ({
    kind: 'count',
    file,
    element,
    tone: TONES[kind],
    text: `${formatCount(count)} ${kind}${kind === 'incident' && count > 1 ? 's' : ''}`,
  }));

const instanceMarks = ({ file, visited, present, state }: InstanceDetail): Decoration[] => [
  ...visited.map((element): Decoration => ({ kind: 'path', file, element })),
  ...present.map((element): Decoration => ({
    kind: 'mark',
    file,
    element,
    tone: state === 'incident' ? 'danger' : 'accent',
  })),
];

const messageMarks = ({ sender, receivers, isTaken }: MessagePlaces): Decoration[] => [
  ...(sender ? [{ kind: 'path', file: sender.file, element: sender.element } as const] : []),
  ...receivers.map(({ file, element }): Decoration => ({
    kind: 'mark',
    file,
    element,
    tone: isTaken ? 'success' : 'warning',
  })),
];

const breakpointDots = ({ elements }: Breakpoints): Decoration[] =>
  elements.map((at) => ({ kind: 'breakpoint', ...at }));

/** Counts, breakpoints, and the path of what is selected. */
export function useRunDecorations(): void {
  const { selected } = useRunSelection();
  const instance = selected && selected.kind !== 'message' ? selected.instance : undefined;
  const message = selected?.kind === 'message' ? selected.number : undefined;
  const detail = useRunQuery('instanceDetail', instance === undefined ? undefined : [instance]).data;
  const places = useRunQuery('messagePlaces', message === undefined ? undefined : [message]).data;
  useLayer('run-counts', useRunQuery('elementCounts', []).data, countPills);
  useLayer('run-instance', instance === undefined ? undefined : detail, instanceMarks);
  useLayer('run-message', message === undefined ? undefined : places, messageMarks);
  useLayer(
    'run-breakpoints',
    useRun(({ breakpoints }) => breakpoints),
    breakpointDots,
  );

  // Selecting something in another diagram brings that diagram up.
  const file = instance === undefined ? (message === undefined ? undefined : places?.receivers[0]?.file) : detail?.file;
  useEffect(() => {
    if (file !== undefined) openFile(file);
  }, [file]);
}
