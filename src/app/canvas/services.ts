import type TextRenderer from 'bpmn-js/lib/draw/TextRenderer';
import type ElementFactory from 'bpmn-js/lib/features/modeling/ElementFactory';
import type Modeling from 'bpmn-js/lib/features/modeling/Modeling';
import type BpmnReplace from 'bpmn-js/lib/features/replace/BpmnReplace';
import type { Connection, Element, Moddle, Shape } from 'bpmn-js/lib/model/Types';
import type Modeler from 'bpmn-js/lib/Modeler';
import type CommandStack from 'diagram-js/lib/command/CommandStack';
import type Canvas from 'diagram-js/lib/core/Canvas';
import type EventBus from 'diagram-js/lib/core/EventBus';
import type AutoPlace from 'diagram-js/lib/features/auto-place/AutoPlace';
import type Create from 'diagram-js/lib/features/create/Create';
import type EditorActions from 'diagram-js/lib/features/editor-actions/EditorActions';
import type PopupMenu from 'diagram-js/lib/features/popup-menu/PopupMenu';
import type Rules from 'diagram-js/lib/features/rules/Rules';

export type { Connection, Element, Shape };

/** The bpmn-js services that the canvas uses, by the name under which each is injected. */
export interface Services {
  autoPlace: AutoPlace;
  bpmnReplace: BpmnReplace;
  canvas: Canvas;
  commandStack: CommandStack;
  create: Create;
  directEditing: { activate(element: Element): void; isActive(): boolean; complete(): void; cancel(): void };
  editorActions: EditorActions;
  elementFactory: ElementFactory;
  elementRegistry: {
    get(id: string): Element | undefined;
    find(test: (element: Element) => boolean): Element | undefined;
    filter(test: (element: Element) => boolean): Element[];
    getGraphics(element: Element): SVGElement;
  };
  eventBus: EventBus;
  globalConnect: { start(event: Event): void };
  handTool: { activateHand(event: Event): void };
  lassoTool: { activateSelection(event: Event): void };
  minimap: { toggle(): void; isOpen(): boolean };
  moddle: Moddle;
  modeling: Modeling;
  popupMenu: PopupMenu;
  rules: Rules;
  selection: { get(): Element[]; select(elements: Element | Element[] | null): void };
  spaceTool: { activateSelection(event: Event): void };
  textRenderer: TextRenderer;
}

export type BpmnModeler = Modeler<Services>;
