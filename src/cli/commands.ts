import { EXPORT_TARGETS } from '../core/dialects/targets.ts';
import type { Command } from './command.ts';

export const COMMANDS: Record<string, Command> = {
  serve: {
    usage: '[serve] [--port N]',
    summary: 'Serve the app on this computer',
    arity: [0, 0],
    options: { port: { type: 'string' } },
    load: () => import('./commands/serve.ts'),
  },
  run: {
    usage: 'run PROJECT [SCENARIO…] [--rules R] [--junit FILE]',
    summary: "Run the given scenarios, or all of the project's; the status is 1 if one fails",
    arity: [1, Infinity],
    options: { rules: { type: 'string' }, junit: { type: 'string' } },
    load: () => import('./commands/run.ts'),
  },
  check: {
    usage: 'check PROJECT',
    summary: 'Run the static checks; the status is 1 if one finds an error',
    arity: [1, 1],
    options: {},
    load: () => import('./commands/check.ts'),
  },
  explore: {
    usage: 'explore PROJECT SCENARIO [--rules R] [--save FILE] [--repeat] [--lose] [--double] [--max-states N]',
    summary: "Search the other orders of a scenario's events; the status is 1 if one fails or the search is cut short",
    arity: [2, 2],
    options: {
      rules: { type: 'string' },
      save: { type: 'string' },
      repeat: { type: 'boolean' },
      lose: { type: 'boolean' },
      double: { type: 'boolean' },
      'max-states': { type: 'string' },
    },
    load: () => import('./commands/explore.ts'),
  },
  compare: {
    usage: 'compare PROJECT SCENARIO',
    summary: 'Run a scenario under every rule set; the status is 1 if they differ',
    arity: [2, 2],
    options: {},
    load: () => import('./commands/compare.ts'),
  },
  import: {
    usage: 'import SOURCE… --out DIR [--force] [--clashes rename|keep|replace]',
    summary: "Make a project folder of other tools' files, folders or zips",
    arity: [1, Infinity],
    options: { out: { type: 'string' }, force: { type: 'boolean' }, clashes: { type: 'string' } },
    load: () => import('./commands/import.ts'),
  },
  export: {
    usage: `export PROJECT --to ${EXPORT_TARGETS.map(({ id }) => id).join('|')} --out DIR [--force]`,
    summary: 'Write files that stand alone',
    arity: [1, 1],
    options: { to: { type: 'string' }, out: { type: 'string' }, force: { type: 'boolean' } },
    load: () => import('./commands/export.ts'),
  },
};
