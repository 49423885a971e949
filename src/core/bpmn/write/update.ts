import { cachedBy } from '../../cached-by.ts';
import { idsFor } from '../document/ids.ts';
import type { BpmnElement } from '../element.ts';
import { closest, create, is, rootsOf, valueOf } from '../moddle.ts';
import { codeOf, nameOf } from '../read/events.ts';

/** Sets properties of an object that is in the file; `undefined` removes one. A modeler's is undoable. */
export type Update = (target: BpmnElement, properties: Partial<BpmnElement>) => void;

export const updateDirectly: Update = (target, properties) => {
  for (const [name, value] of Object.entries(properties)) target.set(name, value);
};

/** Passes on only real changes to properties that the target's type has. */
export function onlyChanges(update: Update): Update {
  return (target, properties) => {
    const changed = Object.entries(properties).filter(([name, value]) => {
      const property = target.$descriptor.propertiesByName?.[name];
      return property && (value ?? property.default) !== valueOf(target, name);
    });
    if (changed.length > 0) update(target, Object.fromEntries(changed));
  };
}

const ROOTS = {
  message: { type: 'bpmn:Message', goesBy: nameOf, code: undefined },
  signal: { type: 'bpmn:Signal', goesBy: nameOf, code: undefined },
  error: { type: 'bpmn:Error', goesBy: codeOf, code: 'errorCode' },
  escalation: { type: 'bpmn:Escalation', goesBy: codeOf, code: 'escalationCode' },
};

export const rootsNamed = (definitions: BpmnElement, kind: keyof typeof ROOTS, name: string): BpmnElement[] =>
  rootsOf(definitions, ROOTS[kind].type).filter((root) => ROOTS[kind].goesBy(root) === name);

/** Where each name first was. Roots may have been renamed or moved since, so this is only a guess. */
const positionsIn = cachedBy(
  (roots: BpmnElement[]) => new Map(roots.map((root, at) => [nameOf(root), at] as const).toReversed()),
);

/** The file's message, signal, error or escalation of that name or code, made if there is none. */
export function rootNamed(within: BpmnElement, kind: keyof typeof ROOTS, name: string, update: Update): BpmnElement {
  const definitions = closest(within, 'bpmn:Definitions')!;
  const { type, goesBy } = ROOTS[kind];
  const roots = definitions.rootElements ?? [];
  const isWanted = (root: BpmnElement | undefined): boolean => is(root, type) && goesBy(root!) === name;
  const guess = roots[positionsIn(roots).get(name) ?? -1];
  return (isWanted(guess) ? guess : roots.find(isWanted)) ?? addRoots(definitions, kind, [name], update)[0]!;
}

/** Makes those that the file lacks. Finding free ids walks the whole file, so many are best made at once. */
export function addRoots(
  definitions: BpmnElement,
  kind: keyof typeof ROOTS,
  names: string[],
  update: Update,
): BpmnElement[] {
  const { type, code, goesBy } = ROOTS[kind];
  const known = new Set(rootsOf(definitions, type).map(goesBy));
  const newId = idsFor(definitions);
  const added = [...new Set(names).difference(known)].map((name) => {
    const id = newId(`${type.slice('bpmn:'.length)}_${name}`);
    const root = create(definitions, type, { id, name, ...(code && { [code]: name }) });
    definitions.$model.ids?.claim(id, root);
    return root;
  });
  const roots = definitions.rootElements ?? [];
  // Several engines read a file in one pass, and need a message before the process that uses it.
  const at = roots.findIndex((other) => is(other, 'bpmn:Process') || is(other, 'bpmn:Collaboration'));
  update(definitions, { rootElements: roots.toSpliced(at === -1 ? roots.length : at, 0, ...added) });
  return added;
}
