const LABELS: [RegExp, string][] = [
  [/delete/i, 'Delete'],
  [/connection\.create/, 'Connect'],
  [/create|append|lane\.add/i, 'Add element'],
  [/move|align|distribute|spaceTool|waypoints/i, 'Move'],
  [/resize/, 'Resize'],
  [/replace/, 'Change type'],
  [/updateLabel/, 'Rename'],
];

/** What the history calls a bpmn-js command. */
export const commandLabel = (command: string): string =>
  LABELS.find(([pattern]) => pattern.test(command))?.[1] ?? 'Edit diagram';
