import { capitalized } from '../../../core/wording.ts';

const LONGEST = 40;

/** `AwaitInvoice` for "Await invoice"; `undefined` for a name without a Latin letter to start with. */
export function idFromName(name: string): string | undefined {
  const words =
    name
      .normalize('NFKD')
      .replaceAll(/\p{M}/gu, '')
      .match(/[A-Za-z\d]+/g) ?? [];
  const id = words.map(capitalized).join('').slice(0, LONGEST);
  return /^[A-Z]/.test(id) ? id : undefined;
}
