/** The folder that the user picks. No test can drive the system's picker, so it is one of the origin's own. */
export class DiskFolder {
  constructor(page) {
    this.page = page;
  }

  /** Makes the picker answer with this folder, which has these files. */
  async pick(name, files = {}) {
    this.name = name;
    await this.write(files);
    await this.page.evaluate((picked) => {
      window.showDirectoryPicker = async () =>
        (await navigator.storage.getDirectory()).getDirectoryHandle(picked, { create: true });
    }, name);
  }

  /** As another program would. `null` removes a file. */
  write(files) {
    return this.page.evaluate(
      async ([root, entries]) => {
        for (const [path, text] of entries) {
          const steps = [root, ...path.split('/')];
          const name = steps.pop();
          let folder = await navigator.storage.getDirectory();
          for (const step of steps) folder = await folder.getDirectoryHandle(step, { create: true });
          if (text === null) await folder.removeEntry(name);
          else
            await new Blob([text])
              .stream()
              .pipeTo(await (await folder.getFileHandle(name, { create: true })).createWritable());
        }
      },
      [this.name, Object.entries(files)],
    );
  }

  read() {
    return this.page.evaluate(async (root) => {
      const files = {};
      async function walk(folder, prefix) {
        for await (const [name, entry] of folder) {
          if (entry.kind === 'directory') await walk(entry, `${prefix}${name}/`);
          else if (!name.endsWith('.crswap')) files[prefix + name] = await (await entry.getFile()).text();
        }
      }
      await walk(await (await navigator.storage.getDirectory()).getDirectoryHandle(root), '');
      return files;
    }, this.name);
  }
}
