export { InputError } from './input-error.ts';
export type * from './project/catalogue.ts';
export type * from './project/diagram.ts';
export type { Problem } from './project/problem.ts';
export type { Project, ProjectFiles, ProjectModel } from './project/project.ts';
