import { InputError } from '../input-error.ts';

/** A path with `/` between its folders. One that could lead out of the project's folder is refused. */
export function safePath(given: string, file = given): string {
  const steps = given.split(/[/\\]/);
  if (steps.includes('..') || /^([/\\]|[a-z]:)/i.test(given) || given.includes('\0')) {
    throw new InputError(`the path "${given}" leads out of the project's folder`, { file });
  }
  return steps.filter((step) => step && step !== '.').join('/');
}

export const baseNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** `orders` for `sales/orders.bpmn20.xml`. */
export const stemOf = (path: string): string => baseNameOf(path).replace(/\.(bpmn20\.xml|scenario\.ya?ml|\w+)$/i, '');

/** Drops the outer folders that all the files share, as an archive of a folder has. */
export function withoutSharedFolder<Content>(files: (readonly [string, Content])[]): Record<string, Content> {
  const first = files[0]?.[0] ?? '';
  let shared = 0;
  for (let end = first.indexOf('/'); end !== -1; end = first.indexOf('/', shared)) {
    if (!files.every(([path]) => path.startsWith(first.slice(0, end + 1)))) break;
    shared = end + 1;
  }
  return Object.fromEntries(files.map(([path, content]) => [path.slice(shared), content]));
}

/** The path itself, else `orders-2.bpmn` and so on. */
export function freePath(path: string, isTaken: (path: string) => boolean): string {
  const end = path.length - baseNameOf(path).length + stemOf(path).length;
  let free = path;
  for (let count = 2; isTaken(free); count++) free = `${path.slice(0, end)}-${count}${path.slice(end)}`;
  return free;
}
