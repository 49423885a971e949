const KEYWORD =
  /^(?:true|false|null|if|then|else|for|in|return|some|every|satisfies|and|or|between|instance|function)$/;

export const isFeelKeyword = (word: string): boolean => KEYWORD.test(word);

/** A name as FEEL text, in backticks where it would be read as something else. */
export const feelName = (name: string): string =>
  /^[A-Za-z_]\w*$/.test(name) && !isFeelKeyword(name) ? name : `\`${name}\``;

/** The FEEL that reads one field of `parent`, whatever the field is called. */
export const fieldPath = (parent: string, name: string): string =>
  /^[^`]+$/.test(name) ? `${parent}.${feelName(name)}` : `get value(${parent}, ${JSON.stringify(name)})`;
