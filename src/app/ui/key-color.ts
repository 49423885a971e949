import type { Catalogue } from '../../core/project/catalogue.ts';

const KEY_COLORS = 4;

/**
 * As `data-key-color`, it gives an element the CSS variables `--key` and `--key-soft`.
 * An unknown key gets 0, which is grey.
 */
export function keyColor({ keys }: Pick<Catalogue, 'keys'>, keyId: string): number {
  const index = keys.findIndex(({ id }) => id === keyId);
  return index < 0 ? 0 : (index % KEY_COLORS) + 1;
}

/** The props of a `KeyChip` or `RoleBadge` for a key. */
export function keyLook(catalogue: Pick<Catalogue, 'keys'>, keyId: string): { name: string; color: number } {
  return { name: catalogue.keys.find(({ id }) => id === keyId)?.name ?? keyId, color: keyColor(catalogue, keyId) };
}
