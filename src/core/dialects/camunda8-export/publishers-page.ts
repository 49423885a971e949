import type { PropertyType } from '../../values/property-type.ts';
import { elementText, expressionText } from '../markdown-export/export-markdown.ts';
import { code, codeBlock, page, table, text } from '../markdown-export/markdown.ts';
import type { MessageUse } from '../message-uses.ts';
import { needsEscape, withPrefix } from './key-text.ts';
import { keyFrom } from './message-data.ts';
import type { Plan } from './plan.ts';
import type { Publication } from './publications.ts';
import { PUBLISH_JOB } from './write-node.ts';
import { CAMUNDA_VERSION } from './zeebe-document.ts';
import { sourceOf } from './zeebe-feel.ts';

export const PUBLISHERS_PAGE = 'publishing.md';

const NUMBER = 'plain digits, without leading zeros or zeros that end a fraction';
const SPELT: Record<PropertyType, string> = {
  string: 'as it is',
  int: NUMBER,
  decimal: NUMBER,
  double: NUMBER,
  boolean: '`true` or `false`',
  time: 'ISO 8601, spelt just as in the message that set the key',
};

/** Tells each publisher how to compute the key, and each worker what its job is. */
export function publishersPage(plan: Plan, publications: Map<string, Publication[]>): string {
  const received = [...plan.messages].filter(([, { receivers }]) => receivers.length > 0);
  const jobs = plan.jobs.map(({ type, placed }) => [code(type), elementText(placed)]);
  const notes = plan.notes.map(({ severity, file, text: note }) => [severity, text(file), text(note)]);
  return page([
    `# Publishing to ${text(plan.catalogue.name)}`,
    `These diagrams are for Camunda ${CAMUNDA_VERSION} or later. Zeebe does not look into a message for its key: the publisher computes it, as text, and a message with any other text reaches nobody.`,
    'Publish each message with the top-level fields of its payload as `variables`. Zeebe keeps a message only for its `timeToLive`, which is zero unless you set it. It does not check that what an instance sends agrees with its keys.',
    ...received.map(([name, use]) => sectionOf(plan, use, publications.get(name) ?? [])),
    jobs.length > 0
      ? [
          '## Workers',
          `A worker of the type ${code(PUBLISH_JOB)} publishes the message that its job describes, or hands it to the outside. The job has \`messageName\`, \`correlationKey\` (\`correlationKeys\` where it must be published several times) and, where the model has them, \`payload\`, \`headers\` and \`timeToLive\`. Without \`payload\`, the process variables are the payload.`,
          ...table(['Job type', 'Element'], jobs),
        ]
      : [],
    notes.length > 0 ? ['## What differs from the design', ...table(['Severity', 'File', 'Note'], notes)] : [],
  ]);
}

function sectionOf(
  plan: Plan,
  { definition: { name, ttl, format } }: MessageUse,
  publications: Publication[],
): string[] {
  const extras = [...(plan.extras.get(name) ?? [])].map(([variable, expression]) => [
    code(variable),
    expression.text === variable ? `the whole ${variable}` : expressionText(expression),
  ]);
  const unlimited =
    publications.length > 0
      ? ', with a time to live as long as its receiver may take to be ready. The design holds it without a limit'
      : '';
  return [
    `## ${text(name)}`,
    `Publish it under the name ${code(name)}${ttl ? `, with the time to live ${code(ttl)}` : unlimited}.`,
    ...(publications.length === 0 ? ['Its `correlationKey` is empty text.'] : []),
    ...(publications.length > 1
      ? [`Its receivers use different keys. Publish it ${publications.length} times, once with each.`]
      : []),
    ...publications.flatMap(keySection),
    ...(extras.length > 0
      ? [format === 'xml' ? 'Zeebe cannot read XML, so publish these variables:' : 'Add these variables:']
      : []),
    ...table(['Variable', 'Value'], extras),
  ];
}

function keySection({ readings, prefix, receivers }: Publication): string[] {
  const isComposite = readings.length > 1;
  const steps = [
    isComposite ? 'these values in this order, joined by `|`.' : 'this value.',
    ...(isComposite && readings.some(({ property }) => needsEscape(property.type))
      ? ['In each, first replace `%` by `%25` and then `|` by `%7C`.']
      : []),
    ...(prefix ? [`Put ${code(prefix)} in front.`] : []),
  ];
  const formula = keyFrom(readings, ({ expression }) =>
    expression.language === 'feel' ? sourceOf(expression) : undefined,
  );
  return [
    `For ${[...receivers.values()].map(({ placed }) => elementText(placed)).join(', ')}, the \`correlationKey\` is ${steps.join(' ')}`,
    ...table(
      ['Property', 'Read from', 'Written as'],
      readings.map(({ property, expression }) => [
        text(property.name),
        expressionText(expression),
        SPELT[property.type],
      ]),
    ),
    ...(formula ? [codeBlock(withPrefix(prefix, formula), 'feel')] : []),
  ];
}
