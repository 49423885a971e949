import { BpmnModdle } from 'bpmn-moddle';
import { cachedBy } from '../cached-by.ts';
import { CS_PACKAGE } from './cs-package.ts';
import { tagOfType } from './document/spelling.ts';
import type { BpmnElement, Descriptor, Moddle, Property } from './element.ts';

export const BPMN = 'http://www.omg.org/spec/BPMN/20100524/MODEL';

/** For bpmn-js's `moddleExtensions`. Its moddle also needs `makeLossless`. */
export const MODDLE_PACKAGES = { cs: CS_PACKAGE };

/** For the sake of proxies, moddle gives each element getters of its own, which makes every use of it slow. */
export function withPlainElements<Model extends object>(moddle: Model): Model {
  Object.assign(Reflect.get(moddle, 'properties') as object, { define: Object.defineProperty });
  return moddle;
}

let shared: Moddle | undefined;
export const sharedModdle = (): Moddle => (shared ??= withPlainElements(new BpmnModdle(MODDLE_PACKAGES) as Moddle));

export const is = (element: BpmnElement | undefined, type: string): boolean => element?.$instanceOf(type) ?? false;

/** Makes an element for `parent`, which does not hold it yet. Properties that are `undefined` are left out. */
export function create(parent: BpmnElement, type: string, properties: Partial<BpmnElement> = {}): BpmnElement {
  const element = parent.$model.create(type, properties);
  element.$parent = parent;
  for (const child of childrenOf(element)) child.$parent = element;
  return element;
}

const containingProperties = cachedBy(({ properties = [] }: Descriptor): Property[] =>
  properties.filter(({ isAttr, isReference }) => !isAttr && !isReference),
);

/** The elements that this one contains, not those that it refers to. */
export function childrenOf(element: BpmnElement): BpmnElement[] {
  const children: BpmnElement[] = [];
  for (const { name } of containingProperties(element.$descriptor)) {
    const value = valueOf(element, name);
    if (Array.isArray(value)) for (const item of value as BpmnElement[]) children.push(item);
    else if (typeof value === 'object' && value) children.push(value as BpmnElement);
  }
  return children;
}

/** The element and everything in it. */
export function allWithin(element: BpmnElement, found: BpmnElement[] = []): BpmnElement[] {
  found.push(element);
  for (const child of childrenOf(element)) allWithin(child, found);
  return found;
}

/** The element itself or its nearest ancestor of a type. */
export function closest(element: BpmnElement | undefined, type: string): BpmnElement | undefined {
  return !element || is(element, type) ? element : closest(element.$parent, type);
}

export const rootsOf = (definitions: BpmnElement, type: string): BpmnElement[] =>
  (definitions.rootElements ?? []).filter((root) => is(root, type));

export const extensionsOf = (element: BpmnElement | undefined, type: string): BpmnElement[] =>
  (element?.extensionElements?.values ?? []).filter((value) => value.$type === type);

/** Unlike moddle's `get`, this never adds an empty list to the element. */
export const valueOf = (element: BpmnElement, property: string): unknown => element[property as keyof BpmnElement];

/** `startEvent` for a `bpmn:StartEvent`. */
export const tagOf = (element: BpmnElement): string => tagOfType(element.$descriptor);
