import type { Command } from './command.ts';

export const COMMANDS: Record<string, Command> = {
  serve: {
    usage: '[serve] [--port N]',
    summary: 'Serve the app on this computer',
    arity: [0, 0],
    options: { port: { type: 'string' } },
    load: () => import('./commands/serve.ts'),
  },
};
