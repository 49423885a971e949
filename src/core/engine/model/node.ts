import type { FlowNode, Process, SequenceFlow } from '../../project/diagram.ts';
import type { Behavior } from '../behaviors/behavior.ts';
import type { Formula } from './formula.ts';

/** A process made ready to run. It depends on its diagram alone, so every run shares it. */
export interface CompiledProcess {
  readonly id: string;
  readonly file: string;
  readonly source: Process;
  readonly body: Body;
  /** Every node at any depth, by `Node.index`. */
  readonly nodes: Node[];
  /** By `Flow.index`. */
  readonly flows: Flow[];
  /** Whether a binding or a conditional event may read this variable. */
  readonly watches: (variable: string) => boolean;
  readonly hasWatchers: boolean;
  /** Whether a wait can be open before one of its keys has a value. */
  readonly hasLateKeys: boolean;
  readonly hasJoinKeys: boolean;
}

/** What a process or subprocess directly contains. */
export interface Body {
  /** Start events, and the receivers that instantiate. */
  readonly starts: Node[];
  /** Where tokens begin when there is no start event. */
  readonly openings: Node[];
  /** The start events of its event subprocesses. */
  readonly eventStarts: Node[];
  readonly variables: readonly string[];
}

export interface Node {
  readonly id: string;
  readonly label: string;
  readonly index: number;
  readonly element: FlowNode;
  readonly process: CompiledProcess;
  /** The subprocess that contains it. */
  readonly parent: Node | undefined;
  readonly behavior: Behavior;
  readonly incoming: Flow[];
  readonly outgoing: Flow[];
  readonly boundaries: Node[];
  readonly assignments: readonly { variable: string; formula: Formula; local: boolean }[];
  /** The processes at the ends of its message flows; `undefined` when none is drawn. */
  readonly addressed: readonly string[] | undefined;
  body: Body | undefined;
  /** A looping activity is two nodes: one with the flows and boundary events, and this one, which does the work. */
  iteration: Node | undefined;
  /** A link's catch event, or the activity that compensates this one. */
  counterpart: Node | undefined;
  /** Whether a token leaves by every outgoing flow, with nothing to decide. */
  unconditional: boolean;
}

export interface Flow {
  readonly id: string;
  readonly index: number;
  readonly element: SequenceFlow;
  readonly source: Node;
  readonly target: Node;
  readonly isDefault: boolean;
  /** `undefined` for a flow without a condition, and for one that cannot be read. */
  readonly condition: Formula | undefined;
  readonly unreadable: boolean;
}
