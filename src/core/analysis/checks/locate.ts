import type { Project } from '../../project/project.ts';
import type { Finding } from './rule.ts';

/** What JSON and XML escaping leave alone, so that a text can be found however it was written. */
const unescaped = (text: string) => text.replaceAll(/&#?\w+;|\\[nrt]|[\s&<>"'\\]/g, '');

/** Finds the line of a finding: that of its quote, else that of its element or item. */
export function lineFinder({ files, diagrams }: Project): (finding: Finding) => number | undefined {
  const elementLines = new Map(diagrams.map(({ file, lines }) => [file, lines]));
  const split = new Map<string, string[]>();
  const linesOf = (file: string) => split.getOrInsertComputed(file, () => files[file]?.split(/\r\n?|\n/) ?? []);

  function search(file: string, from: number, isWanted: (line: string) => boolean): number | undefined {
    const lines = linesOf(file);
    for (let line = from; line <= lines.length; line++) if (isWanted(lines[line - 1]!)) return line;
    return undefined;
  }

  function lineOfItem({ file, item }: Finding): number | undefined {
    if (!item) return undefined;
    const section = search(file, 1, (line) => line.includes(`"${item.kind}s"`));
    const entry = new RegExp(
      `"${item.kind === 'key' ? 'id' : 'name'}"\\s*:\\s*${RegExp.escape(JSON.stringify(item.id))}`,
    );
    return search(file, section ?? 1, (line) => entry.test(line));
  }

  return (finding) => {
    const { file, element, quote } = finding;
    const start = element === undefined ? lineOfItem(finding) : elementLines.get(file)?.get(element);
    const wanted = unescaped(quote?.trim().split('\n')[0] ?? '');
    return (start && wanted && search(file, start, (line) => unescaped(line).includes(wanted))) || start;
  };
}
