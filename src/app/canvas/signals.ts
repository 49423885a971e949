export interface FlowAnimation {
  file: string;
  /** A sequence flow or message flow. */
  flow: string;
  kind: 'token' | 'message';
  milliseconds?: number;
}

export interface ElementClick {
  file: string;
  element: string;
  button: 'primary' | 'secondary';
  /** In window coordinates. */
  x: number;
  y: number;
}

function signal<Payload>(): [
  emit: (payload: Payload) => void,
  listen: (listener: (payload: Payload) => void) => () => void,
] {
  const listeners = new Set<(payload: Payload) => void>();
  return [
    (payload) => listeners.forEach((listener) => listener(payload)),
    (listener) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  ];
}

/** Sends a dot along a flow, if that is on screen. */
export const [animateFlow, onFlowAnimation] = signal<FlowAnimation>();
export const [reportElementClick, onElementClick] = signal<ElementClick>();
