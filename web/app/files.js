// The data folder. It is all in memory, and every change goes to IndexedDB and to the other tabs.
// A file is a list of parts, each under the key [path, number], so that adding a line is cheap.

import { openDatabase, readEntries, transact } from "./database.js";
import { forgetStart } from "./flags.js";
import { wake } from "./page.js";
import * as tables from "./tables.js";

// The parts of a file from `first` on. With none at all, the file is gone.
/** @typedef {{path: string, first: number, parts: Uint8Array[]}} Change */

/** One byte more than the program reads of any file, so that it can name a larger one. */
const MOST_BYTES = (100 << 20) + 1;

/** @type {Map<string, Uint8Array[]>} */
const files = new Map();
/** For each file with unsaved changes, the first part that differs. @type {Map<string, number>} */
const unsaved = new Map();
/** @type {Set<string>} */
const writtenElsewhere = new Set();
/** @type {IDBDatabase | undefined} */
let database;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** @type {string | undefined} */
let failure;
let isFailing = false;
let isSaveDue = false;

export async function open() {
  /** @type {Change[]} */
  const missed = [];
  try {
    otherTabs = new BroadcastChannel("teahouse");
    otherTabs.onmessage = (event) => missed.push(...event.data);
    const opened = await openDatabase("teahouse");
    /** @type {[[string, number], Uint8Array][]} */
    const entries = await readEntries(opened);
    entries.forEach(([[path, first], part]) => apply({ path, first, parts: [part] }));
    missed.forEach(applyOthers);
    otherTabs.onmessage = (event) => event.data.forEach(applyOthers);
    database = opened;
  } catch (error) {
    noteFailure(error);
  }
}

/** @param {Change} change */
function apply({ path, first, parts }) {
  const all = files.get(path) ?? [];
  // A part after a lost one would give a game with a hole in it.
  if (first > all.length) return;
  all.length = first;
  parts.forEach((part) => all.push(part));
  if (all.length > 0) files.set(path, all);
  else files.delete(path);
}

/** @param {Change} change */
function applyOthers(change) {
  apply(change);
  writtenElsewhere.add(change.path);
}

/** @param {Change} change */
function applyOwn(change) {
  apply(change);
  writtenElsewhere.delete(change.path);
  unsaved.set(change.path, Math.min(change.first, unsaved.get(change.path) ?? Infinity));
  if (change.path.endsWith(".jsonl")) forgetStart();
  if (!isSaveDue) queueMicrotask(save);
  isSaveDue = true;
}

/** One frame's changes go together, so an old file is never deleted unless its copy is safe. */
async function save() {
  isSaveDue = false;
  if (!database) return;
  const changes = [...unsaved].map(([path, first]) => ({
    path,
    first,
    parts: files.get(path)?.slice(first) ?? [],
  }));
  unsaved.clear();
  try {
    await transact(database, (store) => {
      for (const { path, first, parts } of changes) {
        store.delete(IDBKeyRange.bound([path, first], [path, Infinity]));
        parts.forEach((part, index) => store.put(part, [path, first + index]));
      }
    });
    otherTabs?.postMessage(changes);
    isFailing = false;
  } catch (error) {
    // They are tried again, whole, with the next change.
    changes.forEach(({ path }) => unsaved.set(path, 0));
    noteFailure(error);
  }
}

/** @param {unknown} error */
function noteFailure(error) {
  if (isFailing) return;
  isFailing = true;
  failure = error instanceof Error ? error.name : "";
  if (failure === "QuotaExceededError") tables.discard();
  wake();
}

export function nextFailure() {
  const next = failure;
  failure = undefined;
  return next;
}

/** @type {string | undefined} */
let held;

/**
 * Lets the program read a file of the player's, in place of the last one. It is not stored.
 * @param {string} path
 * @param {Blob} file
 */
export async function hold(path, file) {
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => undefined);
  if (held) files.delete(held);
  if (bytes && !files.has(path)) files.set((held = path), [new Uint8Array(bytes)]);
  return path;
}

/** @param {string} folder */
export function list(folder) {
  const inside = [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
  return [...new Set(inside.map((path) => path.slice(folder.length + 1).split("/")[0]))].sort();
}

/** @param {string} path */
export function size(path) {
  return files.get(path)?.reduce((sum, part) => sum + part.length, 0);
}

/** @param {string} path */
export function read(path) {
  const whole = new Uint8Array(size(path) ?? 0);
  let end = 0;
  for (const part of files.get(path) ?? []) {
    whole.set(part, end);
    end += part.length;
  }
  return whole;
}

/**
 * @param {string} path
 * @param {Uint8Array} contents A view of the program's memory, so it is copied.
 */
export function write(path, contents) {
  applyOwn({ path, first: 0, parts: [contents.slice()] });
}

/**
 * @param {string} path
 * @param {Uint8Array} contents
 */
export function append(path, contents) {
  applyOwn({ path, first: files.get(path)?.length ?? 0, parts: [contents.slice()] });
}

/** @param {string} path */
export function remove(path) {
  if (files.has(path)) applyOwn({ path, first: 0, parts: [] });
}

/** @param {string} path */
export const exists = (path) => files.has(path);

/** @param {string} path */
export const isInUse = (path) => writtenElsewhere.has(path);
