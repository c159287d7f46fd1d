// IndexedDB with promises. Each database has one store.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} name */
export async function openDatabase(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => request.result.createObjectStore("entries");
  const database = await answerOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * @template Key, Value
 * @param {IDBDatabase} database
 * @param {IDBKeyRange} [range]
 * @returns {Promise<[Key, Value][]>} In the order of the keys.
 */
export async function readEntries(database, range) {
  const store = database.transaction("entries").objectStore("entries");
  const [keys, values] = await Promise.all([
    answerOf(store.getAllKeys(range)),
    answerOf(store.getAll(range)),
  ]);
  return keys.map((key, index) => [/** @type {Key} */ (key), values[index]]);
}

/**
 * Makes all the changes or none.
 * @param {IDBDatabase} database
 * @param {(store: IDBObjectStore) => void} change
 * @returns {Promise<unknown>}
 */
export function transact(database, change) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("entries", "readwrite");
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    change(transaction.objectStore("entries"));
    // At once, so that it survives the closing of the tab.
    transaction.commit();
  });
}
