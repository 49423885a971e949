import type { Command } from './command.ts';

export const COMMANDS: Record<string, Command> = {
  serve: {
    usage: '[serve] [--port N]',
    summary: 'Serve the app on this computer',
    arity: [0, 0],
    options: { port: { type: 'string' } },
    load: () => import('./commands/serve.ts'),
  },
  check: {
    usage: 'check PROJECT',
    summary: 'Run the static checks; the status is 1 if one finds an error',
    arity: [1, 1],
    options: {},
    load: () => import('./commands/check.ts'),
  },
};
