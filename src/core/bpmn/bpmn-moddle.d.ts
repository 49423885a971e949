declare module 'bpmn-moddle' {
  export const BpmnModdle: new (packages?: object) => unknown;
}

declare module 'bpmn-auto-layout' {
  export function layoutProcess(xml: string): Promise<{ xml: string }>;
}
