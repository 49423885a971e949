import { useWorkspace, type Workspace } from '../../workspace/store.ts';
import type { BpmnModeler } from '../services.ts';

const FIRST = 10_000;
const VIEWING_KEYS = /^([+=\-0cfa]|Arrow\w+|Escape)$/;

export const isLocked = ({ mode, readOnly }: Workspace): boolean => readOnly || mode !== 'design';

/** Outside Design, and while another tab writes, the canvas can be moved, searched and clicked, and no more. */
export function lockOutsideDesign(modeler: BpmnModeler): void {
  const locked = (): boolean => isLocked(useWorkspace.getState());
  const rules = modeler.get('rules');
  const allowed = rules.allowed.bind(rules);
  rules.allowed = (action, context) => (locked() && action !== 'element.copy' ? false : allowed(action, context));

  modeler.on('element.dblclick', FIRST, () => (locked() ? false : undefined));
  modeler.on('keyboard.keydown', FIRST, ({ keyEvent }: { keyEvent: KeyboardEvent }) => {
    const isViewing = (keyEvent.ctrlKey || keyEvent.metaKey) && VIEWING_KEYS.test(keyEvent.key);
    // Stops the other listeners, and leaves the key to the browser and the application's shortcuts.
    return locked() && !isViewing ? null : undefined;
  });
}
