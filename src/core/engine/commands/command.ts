import type { MessageKind } from '../../project/catalogue.ts';
import type { ProjectModel } from '../../project/project.ts';
import type { Context, Value } from '../../values/value.ts';

/** All that can be done to a run from outside. The same commands always give the same run. */
export type Command =
  | StartCommand
  | SendCommand
  | CompleteCommand
  | ChooseCommand
  | RetryCommand
  | PickCommand
  | { kind: 'advance'; duration: string }
  | { kind: 'update'; project: ProjectModel };

export interface StartCommand {
  kind: 'start';
  process: string;
  variables?: Context;
  /** The start event, for a process that has several. */
  at?: string;
}

export interface SendCommand {
  kind: MessageKind;
  name: string;
  /** Text is read as XML or mail when the message has that format. */
  payload?: Value;
  xml?: string;
  /** RFC 5322 text. */
  email?: string;
  headers?: Context;
  /** The sender's message id. */
  id?: string;
  ttl?: string;
  correlationId?: string;
  /** An instance's name, for its correlation ID. */
  to?: string;
  /** It arrives this much later on the virtual clock. */
  delay?: string;
}

/** `instance` may be left out where only one is waiting there. */
export interface CompleteCommand {
  kind: 'complete';
  element: string;
  instance?: string;
  variables?: Context;
  /** The `loopCounter` of the iteration; the oldest without it. */
  iteration?: number;
}

export interface ChooseCommand {
  kind: 'choose';
  flows: string[];
  instance?: string;
}

export interface RetryCommand {
  kind: 'retry';
  element: string;
  instance?: string;
  variables?: Context;
}

/** Gives an ambiguous message to one of its matches. */
export interface PickCommand {
  kind: 'pick';
  /** The message's number, from 1. */
  message: number;
  /** `<instance>/<element>`, or for a start event `<process>/<element>`. */
  to: string;
}
