import { editor, MarkerSeverity, Range } from 'monaco-editor/editor';
import styles from '../code-editor.module.css';
import type { CodeHighlight, CodeMarker } from '../code-editor.tsx';

function rangeOf(model: editor.ITextModel, place: CodeMarker | CodeHighlight): Range {
  if ('from' in place) return Range.fromPositions(model.getPositionAt(place.from), model.getPositionAt(place.to));
  const line = Math.min(Math.max(place.line ?? 1, 1), model.getLineCount());
  return new Range(line, model.getLineFirstNonWhitespaceColumn(line) || 1, line, model.getLineMaxColumn(line));
}

export function showMarkers(model: editor.ITextModel, markers: readonly CodeMarker[]): void {
  const data = markers.map((marker) => ({
    ...rangeOf(model, marker).toJSON(),
    message: marker.text,
    severity: MarkerSeverity.Error,
  }));
  editor.setModelMarkers(model, 'correlation-studio', data);
}

/** Hovers are Markdown, so every sign is escaped and a name cannot become a link or an image. */
const plain = (text: string): string => text.replaceAll(/[!-/:-@[-`{-~]/g, '\\$&');

export function decorationsOf(
  model: editor.ITextModel,
  highlights: readonly CodeHighlight[],
): editor.IModelDeltaDecoration[] {
  return highlights.map((highlight) => ({
    range: rangeOf(model, highlight),
    options: {
      className: `${styles.highlight} ${styles[`key${highlight.color}`] ?? ''}`,
      hoverMessage: highlight.text ? { value: plain(highlight.text) } : undefined,
    },
  }));
}
