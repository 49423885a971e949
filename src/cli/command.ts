import type { ParseArgsOptionsConfig } from 'node:util';

export interface Invocation {
  positionals: string[];
  options: Record<string, string | boolean | undefined>;
}

/** What a command found. `json` is printed under `--json`, and `text` otherwise. */
export interface Outcome {
  failed: boolean;
  json: unknown;
  text: () => string;
}

export interface Command {
  usage: string;
  summary: string;
  /** The least and the most positional arguments. */
  arity: [number, number];
  options: ParseArgsOptionsConfig;
  /** Loaded on demand, so that each command starts with only its own code. */
  load: () => Promise<{ default: (invocation: Invocation) => Promise<Outcome> }>;
}
