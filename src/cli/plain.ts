/** A name from a file must not move the cursor, start a line of its own, or reverse the rest of the line. */
export const plain = (text: string): string => text.replaceAll(/[\p{Cc}\u202A-\u202E\u2066-\u2069]+/gu, ' ');
