import { InputError } from '../input-error.ts';
import type { MessageKind } from '../project/catalogue.ts';
import type { ProjectModel } from '../project/project.ts';
import { parseInstant } from '../values/time.ts';
import { type Context, isContext, toValue } from '../values/value.ts';
import type { Command, SendCommand } from './commands/command.ts';
import { execute } from './commands/execute.ts';
import { deploy } from './deploy.ts';
import { step } from './execution/agenda.ts';
import { type Report, reportOf } from './report.ts';
import { ruleSetOf } from './routing/rule-sets.ts';
import { Run } from './state/run.ts';

export interface SimulationOptions {
  /** A rule set's id; `safe` without it. */
  rules?: string;
  /** The ISO 8601 time at which the virtual clock starts. */
  clock?: string;
}

export interface SendOptions extends Omit<SendCommand, 'kind' | 'name' | 'payload' | 'headers'> {
  payload?: unknown;
  headers?: object;
}

interface WithVariables {
  variables?: object;
}

export const DEFAULT_CLOCK = '2025-01-01T00:00:00Z';
const DEFAULT_START = Date.parse(DEFAULT_CLOCK);

export function createRun(project: ProjectModel, { rules = 'safe', clock }: SimulationOptions = {}): Run {
  const run = new Run(project, ruleSetOf(rules), clock === undefined ? DEFAULT_START : parseInstant(clock));
  deploy(run);
  return run;
}

/** Does the command, and runs until nothing can move without more time passing. */
export function apply(run: Run, command: Command): void {
  execute(run, command);
  while (step(run));
}

/** Each method returns when nothing can move. One that cannot be done throws an `InputError` and changes nothing. */
export class Simulation {
  readonly #run: Run;

  constructor(project: ProjectModel, options?: SimulationOptions) {
    this.#run = createRun(project, options);
  }

  start(process: string, { variables, at }: WithVariables & { at?: string } = {}): void {
    apply(this.#run, { kind: 'start', process, at, variables: contextOf('variables', variables) });
  }

  send(name: string, options: SendOptions = {}): void {
    apply(this.#run, sendCommandOf('message', name, options));
  }

  signal(name: string, options: SendOptions = {}): void {
    apply(this.#run, sendCommandOf('signal', name, options));
  }

  complete(element: string, options: WithVariables & { instance?: string; iteration?: number } = {}): void {
    apply(this.#run, { ...options, kind: 'complete', element, variables: contextOf('variables', options.variables) });
  }

  choose(flows: string[], { instance }: { instance?: string } = {}): void {
    apply(this.#run, { kind: 'choose', flows, instance });
  }

  retry(element: string, { instance, variables }: WithVariables & { instance?: string } = {}): void {
    apply(this.#run, { kind: 'retry', element, instance, variables: contextOf('variables', variables) });
  }

  /** Gives the ambiguous message with this number, counted from 1, to `<instance>/<element>`. */
  pick(message: number, { to }: { to: string }): void {
    apply(this.#run, { kind: 'pick', message, to });
  }

  advance(duration: string): void {
    apply(this.#run, { kind: 'advance', duration });
  }

  /** Goes on with an edited project. Open waits stay as they are, and running instances keep their diagram. */
  update(project: ProjectModel): void {
    apply(this.#run, { kind: 'update', project });
  }

  report(): Report {
    return reportOf(this.#run, { ended: true });
  }
}

export const createSimulation = (project: ProjectModel, options?: SimulationOptions): Simulation =>
  new Simulation(project, options);

/** The caller's data is copied, so that changing it afterwards cannot change the run. */
function sendCommandOf(kind: MessageKind, name: string, options: SendOptions): SendCommand {
  const { xml, email, id, ttl, correlationId, to, delay } = options;
  const payload = options.payload === undefined ? undefined : toValue(options.payload);
  const headers = contextOf('headers', options.headers);
  return { kind, name, payload, xml, email, headers, id, ttl, correlationId, to, delay };
}

function contextOf(name: string, data: object | undefined): Context | undefined {
  if (data === undefined) return undefined;
  const value = toValue(data);
  if (isContext(value)) return value;
  throw new InputError(`${name} must be an object of names and values`);
}
