import type { Problem } from '../core/project/problem.ts';
import { styleText } from './builtins.ts';
import type { Outcome } from './command.ts';
import { plain } from './plain.ts';

const COLOURS = { error: 'red', warning: 'yellow', info: 'dim' } as const;

/** Problems or notes as a command's outcome: one a line, then the summary. It fails if one is an error. */
export function outcomeOfProblems(problems: Problem[], summary: string): Outcome {
  return {
    failed: problems.some(({ severity }) => severity === 'error'),
    json: problems.map(({ code, severity, file, element, line, text }) => ({
      code,
      severity,
      file,
      element,
      line,
      text,
    })),
    text: () => [...problems.map(problemLine), summary].join('\n'),
  };
}

function problemLine({ code, severity, file, line, text }: Problem): string {
  const place = line ? `${file}:${line}` : file;
  return `${plain(place)}: ${styleText(COLOURS[severity], severity)} ${plain(text)} ${styleText('dim', `[${code}]`)}`;
}
