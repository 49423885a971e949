import { namespacesAt } from '../bpmn/document/origin.ts';
import { feel } from '../expressions/expression.ts';
import { isReceiver, type Lifting, messageAt } from './lifting.ts';

const DROOLS = 'http://www.jboss.org/drools';

/** jBPM and Kogito correlate by the standard elements. Their receivers put the whole message into a variable. */
export function liftJbpm(lifting: Lifting): void {
  const files = lifting.diagrams.filter(({ definitions }) => Object.values(namespacesAt(definitions)).includes(DROOLS));
  for (const site of lifting.nodes()) {
    const { element } = site;
    if (!files.some(({ file }) => file === site.file) || !isReceiver(element) || !messageAt(element)) continue;
    const variables = (element.dataOutputAssociations ?? []).flatMap(
      ({ targetRef }) => targetRef?.name || targetRef?.id || [],
    );
    if (variables.length > 0)
      lifting.write(site, { assignments: variables.map((variable) => ({ variable, expression: feel('payload') })) });
  }
}
