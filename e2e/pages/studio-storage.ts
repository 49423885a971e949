/** Writes `{ store: [{ key, value }] }` to the application's database, as format 1 lays it out. */
export async function writeStoredData(page, stores) {
  // A page of the same origin that does not start the application.
  await page.goto('examples/index.json');
  await page.evaluate(async (data) => {
    const request = indexedDB.open('correlation-studio', 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore('projects', { keyPath: 'id' });
      for (const store of ['files', 'versions', 'data']) request.result.createObjectStore(store);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(Object.keys(data), 'readwrite');
    for (const [store, rows] of Object.entries(data)) {
      for (const { key, value } of rows) transaction.objectStore(store).put(value, key);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  }, stores);
}

let stored = 0;

export async function storeProject(page, files, record = {}) {
  const id = `project-${++stored}`;
  await writeStoredData(page, {
    projects: [{ value: { id, format: 1, name: id, revision: 1, savedAt: stored, ...record } }],
    files: Object.entries(files).map(([path, text]) => ({ key: [id, path], value: { path, text } })),
  });
  return id;
}

/** The files of the given project, or of the one that the page has open. */
export function readStoredFiles(page, projectId?) {
  return page.evaluate(async (given) => {
    const id = given ?? location.hash.slice(1);
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('correlation-studio'));
    const files = await done(
      database
        .transaction('files')
        .objectStore('files')
        .getAll(IDBKeyRange.bound([id], [id, []])),
    );
    database.close();
    return Object.fromEntries(files.map(({ path, text }) => [path, text]));
  }, projectId);
}
