import 'bpmn-js/dist/assets/diagram-js.css';
import 'bpmn-js/dist/assets/bpmn-js.css';
import 'bpmn-js/dist/assets/bpmn-font/css/bpmn-embedded.css';
import 'diagram-js-minimap/assets/diagram-js-minimap.css';
import './theme.css';
import Modeler from 'bpmn-js/lib/Modeler';
import Clipboard from 'diagram-js/lib/features/clipboard/Clipboard';
import minimap from 'diagram-js-minimap';
import { MODDLE_PACKAGES } from '../../core/bpmn/moddle.ts';
import { makeLossless } from '../../core/bpmn/xml.ts';
import { DIAGRAM_FONT } from './import-diagram.ts';
import { APPEND_MENU_MODULES, offerAppendMenu } from './append-menu/index.ts';
import { offerConnectMenu } from './connect-menu/index.ts';
import { hideGeneratedNames } from './generated-names/index.ts';
import { giveLabelsRoom } from './label-room/index.ts';
import { keepOwnColorsLegible } from './own-colors/index.ts';
import { keepCorrelationsMeaningful } from './correlation-upkeep/index.ts';
import { shareMessageAlongFlows } from './message-flows/index.ts';
import { keepPadUsableWhileTyping } from './pad-while-typing/index.ts';
import { lockOutsideDesign } from './read-only/index.ts';
import { keepIdsReadable } from './readable-ids/index.ts';
import type { BpmnModeler, Services } from './services.ts';
import { registerWriteCommand } from './write-elements.ts';

/** Shared, so that what is copied in one file can be pasted in another. */
const clipboard = new Clipboard();

const replacements = {
  clipboard: ['value', clipboard],
  palette: ['value', null],
  paletteProvider: ['value', null],
  // Messages and signals are added by name instead. This behaviour throws on an event with several triggers.
  rootElementReferenceBehavior: ['value', null],
};

export function createModeler(file: string): BpmnModeler {
  const modeler = new Modeler<Services>({
    moddleExtensions: MODDLE_PACKAGES,
    additionalModules: [minimap, ...APPEND_MENU_MODULES, replacements],
    canvas: { autoFocus: true },
    bpmnRenderer: {
      defaultFillColor: 'var(--color-surface)',
      defaultStrokeColor: 'var(--color-diagram-stroke)',
      defaultLabelColor: 'var(--color-text)',
    },
    textRenderer: { defaultStyle: DIAGRAM_FONT, externalStyle: { fontSize: 11 } },
  });
  // The project has one history, so its shortcuts are the application's.
  modeler.on('keyboard.keydown', 10_000, ({ keyEvent }: { keyEvent: KeyboardEvent }) =>
    (keyEvent.ctrlKey || keyEvent.metaKey) && /^[zy]$/i.test(keyEvent.key) ? null : undefined,
  );
  const surface = modeler.get('canvas').getContainer().querySelector(':scope > svg')!;
  surface.setAttribute('role', 'application');
  surface.setAttribute('aria-label', `Diagram ${file}`);

  makeLossless(modeler.get('moddle'), file);
  registerWriteCommand(modeler);
  lockOutsideDesign(modeler);
  shareMessageAlongFlows(modeler);
  keepCorrelationsMeaningful(modeler);
  keepIdsReadable(modeler, file);
  offerAppendMenu(modeler);
  offerConnectMenu(modeler);
  keepPadUsableWhileTyping(modeler);
  keepOwnColorsLegible(modeler);
  giveLabelsRoom(modeler);
  hideGeneratedNames(modeler);
  return modeler;
}
