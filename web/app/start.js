// Loads the program and starts it. The other scripts are called from `crates/app/src/platform/web`.

import * as clipboard from "./clipboard.js";
import * as dialogs from "./dialogs.js";
import * as files from "./files.js";
import * as music from "./music.js";
import * as page from "./page.js";
import * as searches from "./searches.js";
import * as sounds from "./sounds.js";
import init from "./teahouse.js";

function canDraw() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null && typeof WebAssembly === "object";
}

/** Compiles the program as it arrives, and moves the bar. */
async function download() {
  const response = await fetch(new URL("teahouse_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  // Not every web server knows the type.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(
    new Response(response.body.pipeThrough(counter), { headers }),
  );
}

/** The flags that name a file on a desktop name an address here. @param {string} name */
async function fetchFlag(name) {
  const address = page.flag(name);
  if (!address) return;
  const response = await fetch(address).catch(() => undefined);
  // The program says that the file is missing, if it is.
  if (response?.ok) await files.hold(address, await response.blob());
}

async function start() {
  page.open();
  if (!canDraw()) return page.fail("graphics", "");
  const rest = Promise.all([
    files.open(),
    page.findRoom(),
    fetchFlag("replay"),
    fetchFlag("picture"),
  ]);
  const module = await download().catch((error) => {
    page.fail(error instanceof WebAssembly.CompileError ? "graphics" : "download", String(error));
  });
  if (!module) return;
  await rest;
  [clipboard, dialogs, music, sounds].forEach((part) => part.listen());
  searches.use(module);
  await init({ module_or_path: module });
}

start().catch((error) => page.fail("crash", String(error)));
