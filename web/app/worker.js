// A Web Worker. Its first message is the compiled program, and each later one is a search.

import { fail } from "./page.js";
import * as tables from "./tables.js";
import init, { answerSearch } from "./teahouse.js";

/** @type {Promise<unknown> | undefined} */
let started;

/** @param {{name: string, question: string, tables?: string}} search */
async function run(search) {
  await started;
  if (search.tables) await tables.load(search.tables);
  const answer = answerSearch(search.name, search.question);
  if (answer === undefined) throw new Error(`${search.name} is not among its game's searches`);
  await tables.save();
  postMessage({ answer });
}

onmessage = ({ data }) => {
  if (started) run(data).catch((error) => fail("crash", String(error)));
  else started = init({ module_or_path: data });
};
