import type { Problem } from '../project/problem.ts';

export const leftOut = (paths: string[]): Problem[] =>
  paths.map((file) => ({
    code: 'left-out',
    severity: 'info',
    file,
    text: 'Nothing in this file belongs in a project, so it was left out.',
  }));
