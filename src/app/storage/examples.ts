import type { ProjectFiles } from '../../core/project/project.ts';

export interface Example {
  folder: string;
  name: string;
  description: string;
  files: string[];
}

async function fetchText(path: string): Promise<string> {
  const response = await fetch(`examples/${path}`);
  if (!response.ok) throw new Error(`examples/${path} could not be loaded: status ${response.status}`);
  return response.text();
}

/** The first is the one that a first visit opens. */
export async function listExamples(): Promise<[Example, ...Example[]]> {
  return JSON.parse(await fetchText('index.json'));
}

export async function loadExample({ folder, files }: Example): Promise<ProjectFiles> {
  return Object.fromEntries(await Promise.all(files.map(async (path) => [path, await fetchText(`${folder}/${path}`)])));
}
