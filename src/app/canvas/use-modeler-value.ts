import { useCallback, useSyncExternalStore } from 'react';
import type { BpmnModeler } from './services.ts';

/** A plain value, read again whenever the modeler fires the event. */
export function useModelerValue<Value>(modeler: BpmnModeler, event: string, read: () => Value): Value {
  const subscribe = useCallback(
    (changed: () => void) => {
      modeler.on(event, changed);
      return () => modeler.off(event, changed);
    },
    [modeler, event],
  );
  return useSyncExternalStore(subscribe, read);
}
