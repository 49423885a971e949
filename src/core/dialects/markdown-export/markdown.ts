const oneLine = (text: string): string => text.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();

/** A user's text, which can then start no markup, link or HTML. */
export const text = (plain: string): string =>
  oneLine(plain).replaceAll(/[\\`*_[\]<>&|#~$!@]|:(?=\S)|^[-+=]|(?<=^\d+)[.)]|(?<=www)\./gi, String.raw`\$&`);

const fenceFor = (content: string, least: number): string =>
  '`'.repeat((content.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least));

/** Spaces stay as they are, since they count in names and expressions. */
export function code(content: string): string {
  const line = content.replaceAll(/\s*\p{Cc}[\s\p{Cc}]*/gu, ' ') || ' ';
  const fence = fenceFor(line, 1);
  const padding = /^[` ]|[` ]$/.test(line) ? ' ' : '';
  return fence + padding + line + padding + fence;
}

export function codeBlock(content: string, language = ''): string {
  const fence = fenceFor(content, 3);
  return `${fence}${language}\n${content.trimEnd()}\n${fence}`;
}

/** Cells are Markdown already. A table without rows is left out. */
export function table(header: string[], rows: string[][]): string[] {
  // `text` has escaped its own bars, and `code` cannot know that it is in a table.
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll(/(?<!\\)\|/g, String.raw`\|`)).join(' | ')} |`;
  return rows.length === 0 ? [] : [[header, header.map(() => '---'), ...rows].map(line).join('\n')];
}

export const page = (blocks: (string | string[])[]): string => `${blocks.flat().join('\n\n')}\n`;
