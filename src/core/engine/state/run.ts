import type { Catalogue } from '../../project/catalogue.ts';
import type { ProjectModel } from '../../project/project.ts';
import type { Node } from '../model/node.ts';
import type { Message } from '../routing/message.ts';
import type { RuleSet } from '../routing/rule-sets.ts';
import { Switchboard } from '../routing/switchboard.ts';
import { Budget } from './budget.ts';
import { Clock } from './clock.ts';
import { EVENT, EventLog } from './event-log.ts';
import { Findings } from './findings.ts';
import { Heap } from './heap.ts';
import { Queue } from './queue.ts';
import type { Deployment, Instance } from './scope.ts';
import type { Token } from './token.ts';

/** The whole state of a simulation. Functions in `execution`, `behaviors` and `routing` change it. */
export class Run {
  project: ProjectModel;
  readonly rules: RuleSet;
  readonly clock: Clock;
  readonly log: EventLog;
  readonly findings = new Findings();
  readonly budget = new Budget();
  readonly switchboard: Switchboard;

  /** The version of each process that new instances get. */
  readonly current = new Map<string, Deployment>();
  /** The earlier versions too. */
  readonly deployments: Deployment[] = [];
  readonly rosters = new Map<string, Instance[]>();
  /** Every message and signal, in the order sent. */
  readonly messages: Message[] = [];

  readonly ready = new Queue<Token>();
  /** New messages, and held ones whose answer may have changed. */
  readonly unrouted = new Heap<Message>((a, b) => a.number < b.number);
  /** What must follow the present move before any other: conditional events and inclusive joins. */
  readonly reactions = new Queue<() => void>();
  liveTokens = 0;
  heldCount = 0;

  constructor(project: ProjectModel, rules: RuleSet, start: number) {
    this.project = project;
    this.rules = rules;
    this.clock = new Clock(start);
    this.log = new EventLog(start);
    this.switchboard = new Switchboard(rules, project.catalogue);
  }

  get catalogue(): Catalogue {
    return this.project.catalogue;
  }

  find(code: string, describe: () => string, instance?: Instance, node?: Node): void {
    const finding = this.findings.add(code, describe, node);
    if (finding) this.log.add(EVENT.found, finding, instance);
  }
}
