// The parts of the File System Access API that only Chromium has, and that TypeScript leaves out.
declare function showDirectoryPicker(options: { id: string; mode: 'readwrite' }): Promise<FileSystemDirectoryHandle>;

interface FileSystemHandle {
  queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}

declare class FileSystemObserver {
  constructor(changed: (records: { relativePathComponents: string[] }[]) => void);
  observe(handle: FileSystemHandle, options: { recursive: boolean }): Promise<void>;
  disconnect(): void;
}
