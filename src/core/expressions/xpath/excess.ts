const MAX_LOOPS = 3;
const LOOP = /\$[\w.-]+\s*(?:in\b|:=)|!(?!=)/g;
/** `to` after an operand. After a slash or a bracket it is an element's name. */
const RANGE =
  /(?<=[\w)\]]\s+|[\d)\]])(?<!\b(?:and|or|in|return|then|else)\s+)to(?=[\s($])\s*(\d{1,3}\s*(?:return\b|[),]|$))?/g;

/** The budget counts moves in the document. These forms can run for hours without making one, so they are refused. */
export function findExcess(text: string): string | undefined {
  const code = text.replaceAll(/"[^"]*"|'[^']*'/g, '""').replaceAll(/\s+/g, ' ');
  if (/\bfunction ?\(/.test(code)) return 'inline functions are not run';
  const ranges = [...code.matchAll(RANGE)];
  if (ranges.length > 1 || ranges.some(([, end]) => !end) || (ranges.length > 0 && /-\s*\d+\s*to\b/.test(code))) {
    return 'ranges are not run, except one that ends at a number below 1000';
  }
  return (code.match(LOOP)?.length ?? 0) > MAX_LOOPS
    ? `more than ${MAX_LOOPS} loops or variables are not run`
    : undefined;
}
