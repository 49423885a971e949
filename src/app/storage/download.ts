/** File systems take 255 bytes, and a browser that shortens a name can lose its extension. */
const LONG_STEM = /^(.{60}).+(?=\.\w+$)/su;

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name.replace(LONG_STEM, '$1');
  link.click();
  URL.revokeObjectURL(link.href);
}
