import { cachedBy } from '../../cached-by.ts';
import type { Catalogue } from '../../project/catalogue.ts';
import type { Diagram } from '../../project/diagram.ts';
import type { Problem } from '../../project/problem.ts';
import type { Project } from '../../project/project.ts';
import { lineFinder } from './locate.ts';
import type { DiagramRule, Finding, ProjectRule } from './rule.ts';
import { aliasFailsOnSample } from './rules/alias-fails-on-sample.ts';
import { badExpression, badMessageAlias } from './rules/bad-expression.ts';
import { badScenario } from './rules/bad-scenario.ts';
import { bpmnlint } from './rules/bpmnlint.ts';
import { conflictingReceive } from './rules/conflicting-receive.ts';
import { constantAlias } from './rules/constant-alias.ts';
import { initiatedTwice } from './rules/initiated-twice.ts';
import { keyNotInitiated } from './rules/key-not-initiated.ts';
import { missingAlias } from './rules/missing-alias.ts';
import { missingBinding } from './rules/missing-binding.ts';
import { noMessage } from './rules/no-message.ts';
import { noTime } from './rules/no-time.ts';
import { noReceiver } from './rules/no-receiver.ts';
import { severalReceivers } from './rules/several-receivers.ts';
import { uncorrelatedWait } from './rules/uncorrelated-wait.ts';
import { unknownKey } from './rules/unknown-key.ts';
import { unknownProperty } from './rules/unknown-property.ts';
import { unusedKey } from './rules/unused-key.ts';

/** A problem with its text in parts. A note of opening the project has only a title. */
export type CheckedProblem = Problem & Omit<Finding, 'quote'>;

const DIAGRAM_RULES: DiagramRule[] = [
  unknownKey,
  badExpression,
  keyNotInitiated,
  initiatedTwice,
  conflictingReceive,
  missingAlias,
  missingBinding,
  constantAlias,
  aliasFailsOnSample,
  noMessage,
  noTime,
  bpmnlint,
];
const PROJECT_RULES: ProjectRule[] = [
  unknownProperty,
  badMessageAlias,
  badScenario,
  uncorrelatedWait,
  severalReceivers,
  noReceiver,
  unusedKey,
];

const SEVERITIES = ['error', 'warning', 'info'];

const findingsIn = cachedBy((catalogue: Catalogue) =>
  cachedBy((diagram: Diagram) => DIAGRAM_RULES.flatMap((rule) => [...rule(diagram, catalogue)])),
);

const worstFirst = (a: Problem, b: Problem) =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
  Number(a.file > b.file) - Number(a.file < b.file) ||
  (a.line ?? 0) - (b.line ?? 0);

/** Every problem of a project, the worst first. Diagrams that are the same objects as last time are not checked again. */
export function checkProject(project: Project): CheckedProblem[] {
  const findings = [
    ...project.diagrams.flatMap(findingsIn(project.catalogue)),
    ...PROJECT_RULES.flatMap((rule) => [...rule(project)]),
  ];
  const lineOf = lineFinder(project);
  const problems = findings.map((finding) => {
    const { quote: _, ...problem } = finding;
    return {
      ...problem,
      line: finding.line ?? lineOf(finding),
      text: `${finding.title}.${finding.detail ? ` ${finding.detail}` : ''}`,
    };
  });
  return [...project.notes.map((note) => ({ ...note, title: note.text })), ...problems].toSorted(worstFirst);
}

/** The fix for a problem that was found earlier, if the project still has that problem. */
export function findFix(project: Project, problem: Omit<CheckedProblem, 'fix'>): Problem['fix'] {
  const isSame = ({ code, file, element, title }: Finding) =>
    code === problem.code && file === problem.file && element === problem.element && title === problem.title;
  const diagrams = project.diagrams.filter(({ file }) => file === problem.file);
  const found =
    diagrams.flatMap(findingsIn(project.catalogue)).find(isSame) ??
    PROJECT_RULES.values()
      .flatMap((rule) => rule(project))
      .find(isSame) ??
    project.notes.find((note) => isSame({ ...note, title: note.text }));
  return found?.fix;
}
