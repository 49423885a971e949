import { InputError } from '../../../input-error.ts';
import { isScenarioFile, type Project } from '../../../project/project.ts';
import { parseScenario } from '../../../scenario/parse.ts';
import type { Finding } from '../rule.ts';

/** The texts of the last check, so that an edit of a diagram reads no scenario again. */
let faults = new Map<string, InputError | undefined>();

function faultIn(file: string, text: string): InputError | undefined {
  try {
    parseScenario(file, text);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Not an error, because the model itself can run. */
export function badScenario({ files }: Project): Finding[] {
  const scenarios = Object.entries(files).filter(([file]) => isScenarioFile(file));
  faults = new Map(scenarios.map(([file, text]) => [text, faults.has(text) ? faults.get(text) : faultIn(file, text)]));
  return scenarios.flatMap(([file, text]) => {
    const fault = faults.get(text);
    const title = `The scenario cannot be read: ${fault?.reason}`;
    return fault ? [{ code: 'bad-scenario', severity: 'warning', file, line: fault.line, title }] : [];
  });
}
