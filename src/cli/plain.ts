/** A name from a file must not move the cursor or start a line of its own. */
export const plain = (text: string): string => text.replaceAll(/\p{Cc}+/gu, ' ');
