/** The wanted name, else the first that is free with 2, 3 and so on after the separator. */
export function firstFree(wanted: string, separator: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted}${separator}${count}`;
  return name;
}
