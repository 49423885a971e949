export * from './elements.ts';
export * from './project-files.ts';
