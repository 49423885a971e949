import type { Command } from '../../engine/commands/command.ts';
import type { ProjectModel } from '../../project/project.ts';

export const VALUE_FIELDS = ['payload', 'headers', 'variables'] as const;

type WithValuesAsJson<Fields> = {
  [Name in keyof Fields]: Name extends (typeof VALUE_FIELDS)[number] ? string : Fields[Name];
};

/** A command with its values as JSON text, since exact numbers do not survive being stored or sent to a worker. */
export type CommandAction = WithValuesAsJson<Command>;

/** The steps of a scenario, as one action. Its expectations play no part. */
export interface ScenarioAction {
  kind: 'scenario';
  file: string;
  text: string;
  /** Steps that begin after this line are left out. */
  throughLine?: number;
  /** Those that it replays. As blobs, they are not copied each time that the recording is stored or sent. */
  logs?: Record<string, { text(): Promise<string> }>;
}

/** Something that the user has done to a run, as plain data. */
export type Action = CommandAction | ScenarioAction;

/** All that it takes to make a run again. */
export interface Recording {
  /** As it was when the run began. Later edits are `update` actions. */
  model: ProjectModel;
  rules: string;
  clock?: string;
  actions: readonly Action[];
}

/** The same run, as if the model had been this one from the start. */
export function onModel(recording: Recording, model: ProjectModel): Recording {
  return { ...recording, model, actions: recording.actions.filter(({ kind }) => kind !== 'update') };
}

export function describeAction(action: Action): string {
  switch (action.kind) {
    case 'message':
    case 'signal':
      return `Send ${action.name}`;
    case 'start':
      return `Start ${action.process}`;
    case 'complete':
      return `Complete ${action.element}`;
    case 'choose':
      return `Choose ${action.flows.join(', ')}`;
    case 'retry':
      return `Retry ${action.element}`;
    case 'pick':
      return `Give message ${action.message} to ${action.to}`;
    case 'advance':
      return `Advance by ${action.duration}`;
    case 'update':
      return 'Update the model';
    case 'scenario':
      return `Run ${action.file}`;
  }
}
