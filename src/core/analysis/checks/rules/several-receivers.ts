import { definitionOf } from '../../../project/catalogue.ts';
import { labelOf, setsKey } from '../../../project/elements.ts';
import type { ProjectModel } from '../../../project/project.ts';
import { withDefinition } from '../../../project/refactor/definitions.ts';
import { inWords } from '../../../wording.ts';
import { indexOf } from '../catalogue-index.ts';
import { partiesByMessage, type Party } from '../messaging.ts';
import { at, type Finding, fixBy } from '../rule.ts';

const code = 'several-receivers';

/** Starts that each need a key which the others do not are told apart by what a message carries. */
function areToldApart(starts: Party[]): boolean {
  const needs = starts.map(({ step }) => new Set(step.node.correlations.filter(setsKey).map(({ key }) => key)));
  return needs.every((own) => needs.every((other) => other === own || !own.isSubsetOf(other)));
}

export function* severalReceivers(project: ProjectModel): Generator<Finding> {
  const { catalogue } = project;
  for (const [name, parties] of partiesByMessage(project)) {
    const delivery = indexOf(catalogue).message.get(name)?.delivery ?? 'one';
    const starts = parties.filter(({ role }) => role === 'start');
    if (delivery === 'all' || starts.length < 2) continue;
    const byProcess = [...Map.groupBy(starts, ({ step }) => step.process).values()];
    const senders = parties.filter(({ role }) => role === 'sender');
    const isSteered =
      senders.length > 0 &&
      senders.every(({ drawnTo, step }) => drawnTo.length > 0 || step.node.payload?.correlationId);

    if (delivery === 'one' && byProcess.length > 1 && !isSteered) {
      const processes = inWords(byProcess, ([start]) => labelOf(start!.step.process));
      const severity = areToldApart(starts) ? 'info' : 'warning';
      const fix = fixBy(`Deliver ${name} to each process`, () => ({
        catalogue: withDefinition(catalogue, 'message', {
          ...definitionOf(catalogue, 'message', name),
          delivery: 'each-process',
        }),
      }));
      const detail =
        'It is for one receiver, so a message that all of them can read is ambiguous and starts none. Deliver it to each process, or draw a message flow to the one that is meant.';
      for (const { step } of starts)
        yield { code, severity, ...at(step), title: `${name} can start ${processes}`, detail, fix };
      continue;
    }
    for (const rivals of byProcess.filter(({ length }) => length > 1)) {
      const severity = areToldApart(rivals) ? 'info' : 'warning';
      const detail = 'A message that both can read is ambiguous and starts nothing.';
      for (const { step } of rivals) {
        yield { code, severity, ...at(step), title: `${labelOf(step.process)} has several starts for ${name}`, detail };
      }
    }
  }
}
