import type { Decoration } from '../decorations.ts';
import type { BpmnModeler } from '../services.ts';

function attributesOf(decoration: Decoration): Record<string, string> {
  switch (decoration.kind) {
    case 'mark':
      return { 'data-mark': '', 'data-tone': decoration.tone };
    case 'path':
      return { 'data-path': '' };
    case 'heat':
      return { 'data-heat': '' };
    default:
      return {};
  }
}

/** Sets the attributes that theme.css colours by, and returns what takes them off. */
function mark(modeler: BpmnModeler, id: string, attributes: Record<string, string>, heat?: number): () => void {
  const registry = modeler.get('elementRegistry');
  const element = registry.get(id);
  const graphics = element && registry.getGraphics(element);
  for (const [name, value] of Object.entries(attributes)) graphics?.setAttribute(name, value);
  if (heat !== undefined) graphics?.style.setProperty('--heat', String(heat));
  return () => Object.keys(attributes).forEach((name) => graphics?.removeAttribute(name));
}

export function markElements(
  modeler: BpmnModeler,
  decorations: Decoration[],
  key: { color: number; elements: string[] },
): () => void {
  const removals = [
    ...decorations.map((decoration) =>
      mark(
        modeler,
        decoration.element,
        attributesOf(decoration),
        decoration.kind === 'heat' ? decoration.share : undefined,
      ),
    ),
    ...key.elements.map((id) => mark(modeler, id, { 'data-key-color': String(key.color) })),
  ];
  return () => removals.forEach((remove) => remove());
}
