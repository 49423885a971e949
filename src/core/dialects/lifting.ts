import type { BpmnElement } from '../bpmn/element.ts';
import { type Catalogue, emptyCatalogue } from '../project/catalogue.ts';
import type { Problem } from '../project/problem.ts';

/** A project in the making. Dialects change its diagrams in place and add to its catalogue. */
export class Lifting {
  catalogue: Catalogue;
  readonly diagrams: { file: string; definitions: BpmnElement }[] = [];
  /** BPEL, WSDL, schema and other XML files. */
  readonly sources = new Map<string, string | Uint8Array>();
  readonly notes: Problem[] = [];

  constructor(name: string) {
    this.catalogue = emptyCatalogue(name);
  }
}
