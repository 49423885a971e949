import { parseDocument } from 'yaml';
import { InputError } from '../../input-error.ts';
import type { MessageRef } from '../elements.ts';
import { isScenarioFile, type Project, type ProjectFiles } from '../project.ts';
import { itemsOf } from '../usages.ts';
import { type Reference, referencesIn } from './scenario-references.ts';

/** The new text of a reference, or `undefined` to leave it. `all` are those of the same scenario. */
type Rewrite = (reference: Reference, all: Reference[]) => string | undefined;

/** Keeps the quotes that the scalar had, and adds some only where the new text needs them. */
function scalarLike(old: string, text: string): string {
  if (old.startsWith("'")) return `'${text.replaceAll("'", "''")}'`;
  const asPlain = parseDocument(`[${text}]`);
  const staysText = asPlain.errors.length === 0 && asPlain.get(0) === text;
  return staysText && !old.startsWith('"') ? text : JSON.stringify(text);
}

/**
 * The scenarios that change, with every other character as it was. One that cannot be read and that may hold
 * `oldName` refuses the change, which would otherwise leave it behind unnoticed.
 */
export function rewriteScenarios({ files }: Project, oldName: string, rewrite: Rewrite): ProjectFiles {
  const changed = Object.entries(files).flatMap(([file, source]) => {
    if (!isScenarioFile(file)) return [];
    const references = readOrRefuse(file, source, oldName);
    let text = '';
    let copied = 0;
    for (const reference of references) {
      const replacement = rewrite(reference, references);
      if (replacement === undefined || replacement === reference.text) continue;
      text +=
        source.slice(copied, reference.from) + scalarLike(source.slice(reference.from, reference.to), replacement);
      copied = reference.to;
    }
    return copied > 0 ? [[file, text + source.slice(copied)] as const] : [];
  });
  return Object.fromEntries(changed);
}

function readOrRefuse(file: string, source: string, oldName?: string): Reference[] {
  try {
    return referencesIn(file, source);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (oldName === undefined || !source.includes(oldName)) return [];
    throw new InputError(`this scenario names "${oldName}" and must be repaired first: ${error.reason}`, error);
  }
}

/** A report lists messages and signals together. Where both have the name, the scenario's own steps tell which is meant. */
export function refersTo(
  project: Project,
  { kind, name }: MessageRef,
): (reference: Reference, all: Reference[]) => boolean {
  const hasNamesake = itemsOf(project, kind === 'message' ? 'signal' : 'message').some(({ id }) => id === name);
  return ({ names, text }, all) => {
    if (text !== name) return false;
    if (names !== 'report-name' && names !== 'scheduled-name') return names === kind;
    if (!hasNamesake) return true;
    const sent = new Set(all.filter((other) => other.text === name).map((other) => other.names));
    return sent.has(kind) && !(sent.has('message') && sent.has('signal'));
  };
}

const ROLES: Partial<Record<Reference['names'], string>> = { 'report-name': 'Expects', 'scheduled-name': 'Schedules' };

export interface ScenarioUsage {
  file: string;
  line: number;
  role: string;
}

export function scenarioUsagesOf(project: Project, message: MessageRef): ScenarioUsage[] {
  const isUsage = refersTo(project, message);
  return Object.entries(project.files).flatMap(([file, source]) =>
    (isScenarioFile(file) ? readOrRefuse(file, source) : [])
      .filter((reference, _, all) => isUsage(reference, all))
      .map(({ line, names }) => ({ file, line, role: ROLES[names] ?? 'Sends' })),
  );
}
