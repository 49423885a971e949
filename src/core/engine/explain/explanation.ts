// Explanations as plain data, which can cross from a worker to the page.
import type { MessageKind } from '../../project/catalogue.ts';
import type { MessageState, Reason } from '../routing/message.ts';
import type { Spelling } from './spelling.ts';
import type { Sentence } from './sentence.ts';

/** What one alias gave for a message. */
export interface AliasValue {
  /** The key's id. */
  key: string;
  property: string;
  expression: string | undefined;
  /** As JSON; `undefined` where the alias gave nothing. */
  value: string | undefined;
  /** Why that is no value of the property. */
  fault: string | undefined;
}

/** One property, as a receiver expects it and as a message has it. Values are JSON, with lookalikes escaped. */
export interface Comparison {
  key: string;
  property: string;
  expected: string | undefined;
  actual: string | undefined;
  /** `near` differs in `spellings` alone. */
  verdict: 'equal' | 'near' | 'differs' | 'missing' | 'wrong-type' | 'unset';
  spellings: Spelling[];
}

export interface NearMiss {
  kind:
    | Spelling
    | 'one-property'
    | 'misspelt-path'
    | 'other-field'
    | 'earlier-model'
    | 'misspelt-name'
    | 'too-early'
    | 'too-late'
    | 'taken'
    | 'addressed-elsewhere'
    | 'withheld'
    | 'unreadable';
  sentence: Sentence;
}

/** An instance that has, had or nearly has the message's values. */
export interface Candidate {
  instance: string;
  /** The receiving element's id. */
  element: string;
  label: string;
  standing: 'received' | 'waiting' | 'not-waiting' | 'ended';
  comparisons: Comparison[];
}

export interface Verdict {
  state: MessageState;
  reason: Reason | undefined;
  summary: Sentence;
  /** The rule that decided, with its number in the order of routing. */
  rule: string;
  values: AliasValue[];
  nearMisses: NearMiss[];
}

export interface MessageExplanation extends Verdict {
  number: number;
  kind: MessageKind;
  name: string;
  /** Times are milliseconds on the virtual clock. */
  heldUntil: number | undefined;
  candidates: Candidate[];
  /** The routings before the one that gave its present state and reason. */
  attempts: { time: number; state: MessageState; text: string }[];
  /** For an ambiguous message: where the `pick` command can send it now. */
  choices: { to: string; label: string }[];
  /** Whether the indexes have yet to catch up with the run, so that asking again may find more. */
  isPartial: boolean;
}

export interface NearMessage {
  number: number;
  name: string;
  state: MessageState;
  comparisons: Comparison[];
  nearMisses: NearMiss[];
}

export interface WaitExplanation {
  /** With the instance's name, this identifies the wait. */
  address: WaitAddress;
  kind: MessageKind;
  summary: Sentence;
  /** Per key: what it must equal, and which step set that. */
  keys: { key: string; sentence: Sentence }[];
  nearMessages: NearMessage[];
  isDormant: boolean;
}

export interface WaitAddress {
  instance: string;
  element: string;
  /** The message's or signal's name. */
  name: string;
  order: number;
}

export interface IncidentExplanation {
  code: string;
  text: string;
  /** The element's id. */
  element: string;
  label: string;
  /** The variables that the stopped token sees, as JSON. */
  variables: string;
}

export interface WaitingExplanation {
  instance: string;
  waits: WaitExplanation[];
  incidents: IncidentExplanation[];
  /** What else it waits for: timers, conditions, the user, or more waits than are shown. */
  others: Sentence[];
  isPartial: boolean;
}
