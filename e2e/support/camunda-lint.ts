import { createRequire } from 'node:module';
import { BpmnModdle } from 'bpmn-moddle';
import { CAMUNDA_VERSION } from '../../src/core/dialects/camunda8-export/zeebe-document.ts';

const require = createRequire(import.meta.url);
const { Linter } = require('bpmnlint');
const NodeResolver = require('bpmnlint/lib/resolver/node-resolver');

const linter = new Linter({
  config: { extends: `plugin:camunda-compat/camunda-cloud-${CAMUNDA_VERSION.replace('.', '-')}` },
  resolver: new NodeResolver({ require }),
});

/** The errors that Camunda's own reader and linter find in the diagrams among these files. */
export async function camundaErrorsIn(files) {
  const errors = [];
  for (const [file, text] of Object.entries<string>(files).filter(([path]) => /\.bpmn/.test(path))) {
    const moddle = new BpmnModdle({ zeebe: require('zeebe-bpmn-moddle/resources/zeebe.json') });
    const { rootElement, warnings } = await moddle.fromXML(text);
    errors.push(...warnings.map(({ message }) => ({ file, rule: 'reading', message })));
    for (const [rule, reports] of Object.entries<Record<string, string>[]>(await linter.lint(rootElement)))
      errors.push(
        ...reports
          .filter(({ category }) => category !== 'warn')
          .map(({ id, message }) => ({ file, rule, id, message })),
      );
  }
  return errors;
}
