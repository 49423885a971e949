import { useEffect, useState } from 'react';
import { choose, useTransfer } from './store.ts';

/** Another dialog may hold input that an import must not pull the project away from. */
const canImport = (): boolean =>
  useTransfer.getState().dialog === 'import' || !document.querySelector('[role="dialog"], [role="alertdialog"]');

/** A drop's items can be asked for only while its event runs. */
const itemsOf = ({ items }: DataTransfer): (File | FileSystemDirectoryEntry)[] =>
  [...items].flatMap((item): File | FileSystemDirectoryEntry | [] => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });

/** Imports files that are dropped where nothing else takes them. Says whether some are over the window. */
export function useFileDrop(): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    function handle(event: DragEvent): void {
      const { type, dataTransfer, defaultPrevented } = event;
      if (!dataTransfer?.types.includes('Files')) return;
      // Left to itself, the browser would leave the app to show the file.
      event.preventDefault();
      const isOurs = !defaultPrevented && canImport();
      if (!isOurs && !defaultPrevented) dataTransfer.dropEffect = 'none';
      setDragging(isOurs && type === 'dragover');
      if (isOurs && type === 'drop') choose(itemsOf(dataTransfer));
    }
    const stop = new AbortController();
    addEventListener('dragover', handle, stop);
    addEventListener('drop', handle, stop);
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? setDragging(false), stop);
    return () => stop.abort();
  }, []);
  return isDragging;
}
