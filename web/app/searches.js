// Runs each search in a Web Worker. Plain HTTP allows no shared memory, so there is no flag to stop
// a search with: its worker is ended.

import { fail } from "./page.js";

/** A worker holds memory that a phone wants back. */
const MOST_IDLE = 2;
const IDLE_MS = 120_000;

/** @type {WebAssembly.Module} */
let program;
/** The last to finish is the next to be asked, as it has the latest tables. @type {Worker[]} */
const idle = [];
/** @type {Map<number, () => void>} */
const cancellers = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;

/** @param {WebAssembly.Module} module */
export function use(module) {
  program = module;
}

function newWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => fail(event.message ? "crash" : "download", event.message ?? "");
  worker.postMessage(program);
  return worker;
}

/** @param {Worker} worker */
function rest(worker) {
  if (idle.push(worker) > MOST_IDLE) idle.shift()?.terminate();
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => idle.splice(0).forEach((it) => it.terminate()), IDLE_MS);
}

/**
 * @param {number} id
 * @param {string} name
 * @param {string} question
 * @param {string | undefined} tables
 * @param {(done: number) => void} onProgress
 * @returns {Promise<string | undefined>} The answer, unless it is cancelled.
 */
export function run(id, name, question, tables, onProgress) {
  const worker = idle.pop() ?? newWorker();
  worker.postMessage({ name, question, tables });
  return new Promise((resolve) => {
    cancellers.set(id, () => {
      worker.terminate();
      resolve(undefined);
    });
    worker.onmessage = ({ data }) => {
      if ("failure" in data) return fail("crash", data.failure);
      if ("progress" in data) return onProgress(data.progress);
      if (cancellers.delete(id)) rest(worker);
      resolve(data.answer);
    };
  });
}

/** @param {number} id */
export function cancel(id) {
  cancellers.get(id)?.();
  cancellers.delete(id);
}

let reported = 0;

/** Called in a worker. @param {number} progress */
export function report(progress) {
  if (Math.abs(progress - reported) >= 0.01) postMessage({ progress: (reported = progress) });
}
