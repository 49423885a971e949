#!/usr/bin/env node
import { once } from 'node:events';
import { enableCompileCache } from 'node:module';
import manifest from '../../package.json' with { type: 'json' };
import { parseArgs, setFlagsFromString } from './builtins.ts';
import { COMMANDS } from './commands.ts';
import { jsonPieces } from './json-pieces.ts';

const LONGEST_WRITE = 1 << 20;
const EXIT = { well: 0, failure: 1, couldNotRun: 2 };

function help(): string {
  const commands = Object.values(COMMANDS).map(({ usage, summary }) => `  correlate ${usage}\n      ${summary}`);
  return `${manifest.description}

${commands.join('\n')}

PROJECT is a folder, a zip or a .bpmn file. With --json, standard output is JSON and nothing else.
Exit status: 0 all is well, 1 a failure was found, 2 the command could not run.`;
}

async function main(args: string[]): Promise<number> {
  if (args.includes('--help') || args.includes('-h')) return print(help());
  if (args.includes('--version')) return print(manifest.version);

  const [name = '', ...rest] = !args[0] || args[0].startsWith('-') ? ['serve', ...args] : args;
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new Error(`there is no command "${name}"; see correlate --help`);

  const options = { ...command.options, json: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args: rest, options, allowPositionals: true });
  const [least, most] = command.arity;
  if (positionals.length < least || positionals.length > most) throw new Error(`usage: correlate ${command.usage}`);

  const outcome = await (await compiledWhole(command.load)).default({ positionals, options: values });
  if (values.json) await printJson(outcome.json);
  else print(outcome.text());
  return outcome.failed ? EXIT.failure : EXIT.well;
}

async function printJson(value: unknown): Promise<void> {
  let text = '';
  for (const piece of jsonPieces(value)) {
    if ((text += piece).length < LONGEST_WRITE) continue;
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
    text = '';
  }
  print(text);
}

/** The compile cache holds only what was compiled on loading, which by default leaves out the body of every function. */
async function compiledWhole<Module>(load: () => Promise<Module>): Promise<Module> {
  setFlagsFromString('--no-lazy');
  return load().finally(() => setFlagsFromString('--lazy'));
}

function print(text: string): number {
  process.stdout.write(`${text}\n`);
  return EXIT.well;
}

enableCompileCache();
try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const reason = error instanceof Error ? error.message : String(error);
  process.stderr.write(`correlate: ${reason.replaceAll(/\s*\n\s*/g, ' ')}\n`);
  process.exitCode = EXIT.couldNotRun;
}
