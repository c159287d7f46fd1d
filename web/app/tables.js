// The solver's tables, for a worker. Whatever goes wrong here only means that they are built again.

import { openDatabase, readEntries, transact } from "./database.js";

/** The version of their format is in the name. */
const DATABASE = "teahouse-tables-1";

/** @type {Map<string, BigUint64Array>} */
const found = new Map();
/** @type {Map<string, BigUint64Array>} */
const built = new Map();
/** The solver keeps what it has been given. @type {Set<string>} */
const given = new Set();

/** The solver cannot wait, so its tables are read before it starts. @param {string} prefix */
export async function load(prefix) {
  if (given.has(prefix)) return;
  given.add(prefix);
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  /** @type {[string, BigUint64Array][]} */
  const entries = await openDatabase(DATABASE)
    .then((it) => readEntries(it, range))
    .catch(() => []);
  entries.forEach(([name, words]) => found.set(name, words));
}

/** @param {string} name */
export function get(name) {
  const words = found.get(name);
  found.delete(name);
  return words;
}

/**
 * @param {string} name
 * @param {BigUint64Array} words
 */
export function put(name, words) {
  built.set(name, words.slice());
}

export async function save() {
  if (built.size === 0) return;
  const putAll = (/** @type {IDBObjectStore} */ store) =>
    built.forEach((words, name) => store.put(words, name));
  await openDatabase(DATABASE)
    .then((it) => transact(it, putAll))
    .catch(() => {});
  built.clear();
}

/** Makes room for the player's games. */
export function discard() {
  indexedDB.deleteDatabase(DATABASE);
}
