import { escapeUTF8 } from 'entities/escape';
import type { ScenarioReport } from './run.ts';

/** XML 1.0 has no way to write most control characters, not even escaped. */
const UNWRITABLE = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const text = (value: string): string => escapeUTF8(value.replaceAll(UNWRITABLE, '\uFFFD'));

/** One test case per scenario. */
export function junitOf(project: string, reports: readonly ScenarioReport[]): string {
  const counts = `tests="${reports.length}" failures="${reports.filter(({ passed }) => !passed).length}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite name="${text(project)}" ${counts}>`,
    ...reports.map(testCaseOf),
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n');
}

function testCaseOf({ scenario, name, failures }: ScenarioReport): string {
  const head = `    <testcase name="${text(name)}" classname="${text(scenario)}" file="${text(scenario)}"`;
  const [first] = failures;
  if (!first) return `${head}/>`;
  const lines = failures.map((failure) => text(`${scenario}:${failure.line}: ${failure.text}`)).join('\n');
  return `${head}>\n      <failure type="${first.kind}" message="${text(first.text)}">${lines}</failure>\n    </testcase>`;
}
