import { database } from './database.ts';

/** Data that belongs to a project in this browser but is none of its files, such as a simulation run. */
export async function readProjectData(projectId: string, name: string): Promise<unknown> {
  return (await database()).get('data', [projectId, name]);
}

export async function writeProjectData(projectId: string, name: string, value: unknown): Promise<void> {
  await (await database()).put('data', value, [projectId, name]);
}
