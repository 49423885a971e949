export interface Signature {
  name: string;
  /** An optional parameter ends in `?`; a last one that ends in `…` takes any number of arguments. */
  parameters: string[];
}

const RANGE_RELATIONS =
  'before,after,meets,met by,overlaps,overlaps before,overlaps after,finishes,finished by,includes,during,starts,started by,coincides';

const DECLARATIONS = `
not(negand); is(value1, value2); is defined(value); get or else(value, default)
string(from); number(from, grouping separator?, decimal separator?)
string length(string); upper case(string); lower case(string); trim(string); substring(string, start position, length?)
substring before(string, match); substring after(string, match); contains(string, match)
starts with(string, match); ends with(string, match); string join(list, delimiter?); split(string, delimiter)
matches(input, pattern, flags?); replace(input, pattern, replacement, flags?)
count(list); list contains(list, element); index of(list, element); sublist(list, start position, length?)
append(list, item…); concatenate(list…); union(list…); distinct values(list); flatten(list); reverse(list)
insert before(list, position, newItem); remove(list, position); list replace(list, position, newItem); sort(list, precedes?)
min(list…); max(list…); sum(list…); mean(list…); product(list…); median(list…); stddev(list…); mode(list…)
all(list…); any(list…)
abs(n); floor(n, scale?); ceiling(n, scale?); decimal(n, scale); modulo(dividend, divisor); odd(number); even(number)
round up(n, scale); round down(n, scale); round half up(n, scale); round half down(n, scale)
sqrt(number); log(number); exp(number)
get value(m, key); get entries(m); context(entries); context put(context, key, value); context merge(contexts…)
now(); today(); date(from, month?, day?); time(from, minute?, second?, offset?); date and time(from, time?)
duration(from); years and months duration(from, to)
day of week(date); day of year(date); week of year(date); month of year(date)
${RANGE_RELATIONS.replaceAll(',', '(a, b); ')}(a, b)`;

/** Every function that FEEL has here. */
export const SIGNATURES: ReadonlyMap<string, Signature> = new Map(
  DECLARATIONS.matchAll(/(\w[\w ]*)\((.*?)\)/g).map(([, name = '', list]) => [
    name,
    { name, parameters: list ? list.split(', ') : [] },
  ]),
);

export const formatSignature = ({ name, parameters }: Signature): string => `${name}(${parameters.join(', ')})`;
