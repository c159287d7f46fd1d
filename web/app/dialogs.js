// Files that the player picks, drops or downloads.

import { hold } from "./files.js";
import { wake } from "./page.js";

/** @type {string[]} */
const dropped = [];

export function listen() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    dropped.push(await hold(file.name, file));
    wake();
  });
}

export const nextDrop = () => dropped.shift();

/**
 * @param {string} accept
 * @returns {Promise<string | undefined>} The path at which the program finds the file.
 */
export function choose(accept) {
  // Safari forgets a picker that is not in the page.
  document.getElementById("picker")?.remove();
  const picker = Object.assign(document.createElement("input"), {
    id: "picker",
    type: "file",
    accept,
    hidden: true,
  });
  document.body.append(picker);
  return new Promise((resolve) => {
    picker.oncancel = () => resolve(undefined);
    picker.onchange = () =>
      resolve(picker.files?.[0] && hold(picker.files[0].name, picker.files[0]));
    picker.click();
  });
}

/**
 * @param {string} name
 * @param {Uint8Array} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(
    new Blob([contents.slice()], { type: "application/octet-stream" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
