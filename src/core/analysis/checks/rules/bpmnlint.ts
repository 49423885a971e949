import adHocSubProcess from 'bpmnlint/rules/ad-hoc-sub-process.js';
import conditionalEvent from 'bpmnlint/rules/conditional-event.js';
import eventBasedGateway from 'bpmnlint/rules/event-based-gateway.js';
import eventSubProcessTypedStartEvent from 'bpmnlint/rules/event-sub-process-typed-start-event.js';
import linkEvent from 'bpmnlint/rules/link-event.js';
import noDuplicateSequenceFlows from 'bpmnlint/rules/no-duplicate-sequence-flows.js';
import singleBlankStartEvent from 'bpmnlint/rules/single-blank-start-event.js';
import subProcessBlankStartEvent from 'bpmnlint/rules/sub-process-blank-start-event.js';
import { cachedBy } from '../../../cached-by.ts';
import type { Diagram } from '../../../project/diagram.ts';
import { isThrowing, labelOf, nodesOfProcess, type PlacedNode } from '../../../project/elements.ts';
import { lintElementsOf } from '../lint-elements.ts';
import { at, type Finding } from '../rule.ts';

/** The `bpmnlint:correctness` configuration. */
export const LINT_RULES = new Map([
  ['ad-hoc-sub-process', adHocSubProcess],
  ['conditional-event', conditionalEvent],
  ['event-based-gateway', eventBasedGateway],
  ['event-sub-process-typed-start-event', eventSubProcessTypedStartEvent],
  ['link-event', linkEvent],
  ['no-duplicate-sequence-flows', noDuplicateSequenceFlows],
  ['single-blank-start-event', singleBlankStartEvent],
  ['sub-process-blank-start-event', subProcessBlankStartEvent],
]);

/** A token that comes to such an element can never go on. */
function cannotRun(code: string, message: string, { node }: PlacedNode): boolean {
  if (code === 'link-event')
    return message.startsWith('Duplicate') || (isThrowing(node) && message.includes('in scope'));
  return code === 'conditional-event' && node.type === 'intermediateCatchEvent';
}

export const bpmnlint: (diagram: Diagram) => Finding[] = cachedBy(({ file, processes }) => {
  const findings: Finding[] = [];
  for (const process of processes) {
    const elements = lintElementsOf(process);
    const nodes = new Map(nodesOfProcess(file, process).map((placed) => [placed.node.id, placed]));
    for (const [code, createRule] of LINT_RULES) {
      const rule = createRule();
      const report = (element: string, message: string) => {
        const placed = nodes.get(element);
        findings.push({
          code,
          severity: placed && cannotRun(code, message, placed) ? 'error' : 'info',
          ...(placed ? at(placed) : { file, element, place: labelOf(process) }),
          title: message.replaceAll(/<([^<>]*)>/g, '$1'),
        });
      };
      for (const element of elements) rule.check(element, { report });
    }
  }
  return findings;
});
