import { serializeCatalogue } from '../../../core/project/catalogue-file.ts';
import { emptyCatalogue } from '../../../core/project/catalogue.ts';
import { CATALOGUE_FILE, type ProjectFiles } from '../../../core/project/project.ts';

/** `process` is a legal id. */
export const emptyDiagram = (process: string): string => `<?xml version="1.0" encoding="UTF-8"?>
<bpmn:definitions xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:bpmndi="http://www.omg.org/spec/BPMN/20100524/DI" xmlns:dc="http://www.omg.org/spec/DD/20100524/DC" xmlns:di="http://www.omg.org/spec/DD/20100524/DI" xmlns:cs="urn:correlation-studio:1" id="${process}_definitions" targetNamespace="urn:correlation-studio:project">
  <bpmn:process id="${process}" isExecutable="true" />
  <bpmndi:BPMNDiagram id="${process}_diagram">
    <bpmndi:BPMNPlane id="${process}_di" bpmnElement="${process}" />
  </bpmndi:BPMNDiagram>
</bpmn:definitions>
`;

export const emptyScenario = (name: string): string => `name: ${JSON.stringify(name)}
steps:
  # Other steps are start, send, signal, complete, choose and advance.
  - expect:
      findings: []
`;

export const emptyProject = (name: string): ProjectFiles => ({
  [CATALOGUE_FILE]: serializeCatalogue(emptyCatalogue(name)),
  'process.bpmn': emptyDiagram('Process_1'),
});
