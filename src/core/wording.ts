export const formatCount = (count: number): string => count.toLocaleString('en');

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

/** "12,000 states", for what runs into thousands. */
export const countedWithCommas = (count: number, noun: string): string =>
  count === 1 ? counted(count, noun) : `${formatCount(count)} ${noun}s`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const MOST_LISTED = 3;

/** "A", "A and B", "A, B, C and 4 more". */
export function inWords<T>(items: T[], nameOf: (item: T) => string = String): string {
  const names = items.slice(0, MOST_LISTED).map(nameOf);
  if (items.length > MOST_LISTED) names.push(`${items.length - MOST_LISTED} more`);
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : names.join('');
}
