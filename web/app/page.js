// The page round the canvas: its flags, its cover, and what the browser does to it.

import { flag, read, remember } from "./flags.js";

export { flag, remember };

export const isPage = () => typeof document !== "undefined";
export const canvas = () => /** @type {HTMLCanvasElement} */ (document.getElementById("game"));

/** Asks the program for a frame. */
export let wake = () => {};
/** @type {string | undefined} */
let roomAddress;
/** @type {number | undefined} */
let hiddenMs;
/** @type {number | undefined} */
let hiddenSince;

/**
 * Rust's instants count from `performance.now`, which starts with the page. An online round may
 * have begun before that, so the count is made to start a year earlier.
 */
function backdateClock() {
  const [now, year] = [performance.now.bind(performance), 365 * 24 * 3_600_000];
  performance.now = () => now() + year;
}

export function open() {
  backdateClock();
  read();
  setLanguage((flag("lang") ?? navigator.language).startsWith("zh"));
  document.addEventListener("visibilitychange", () => {
    hiddenMs = takeHiddenMs() ?? (document.hidden ? 0 : undefined);
    hiddenSince = document.hidden ? performance.now() : undefined;
    wake();
  });
  addEventListener("gamepadconnected", () => wake());
  addEventListener(
    "error",
    (event) => event.error instanceof WebAssembly.RuntimeError && fail("crash", event.message),
  );
  canvas().addEventListener("webglcontextlost", () => fail("lost", ""));
  canvas().addEventListener("keydown", (event) => isTheBrowsers(event) || event.preventDefault());
  // Safari zooms on a pinch, whatever the style says.
  for (const name of ["contextmenu", "gesturestart"]) {
    canvas().addEventListener(name, (event) => event.preventDefault());
  }
  document.getElementById("reload")?.addEventListener("click", (event) => {
    event.preventDefault();
    if (document.body.dataset.state === "link") location.search = "";
    else location.reload();
  });
}

/** @param {KeyboardEvent} event */
function isTheBrowsers(event) {
  const isShortcut = (event.ctrlKey || event.metaKey) && !["z", "y"].includes(event.key);
  return isShortcut || ["F5", "F11", "F12"].includes(event.key);
}

/** Gives the program a key that was pressed elsewhere in the page. @param {KeyboardEventInit} key */
export function pressKey(key) {
  for (const edge of ["keydown", "keyup"]) canvas().dispatchEvent(new KeyboardEvent(edge, key));
}

/** A room answers at `health`, and any other web server does not. */
export async function findRoom() {
  const answer = fetch("health", { signal: AbortSignal.timeout(10_000) }).then((it) => it.text());
  if ((await answer.catch(() => "")) === "ok\n") {
    const { protocol, hostname, port, pathname } = new URL(".", location.href);
    roomAddress = `${protocol}//${hostname}:${port || (protocol === "https:" ? 443 : 80)}${pathname}`;
  }
}

export const room = () => roomAddress;

/** @param {() => void} callback */
export function onNews(callback) {
  wake = callback;
}

export function takeHiddenMs() {
  let taken = hiddenMs;
  hiddenMs = undefined;
  if (hiddenSince !== undefined) {
    taken = (taken ?? 0) + performance.now() - hiddenSince;
    hiddenSince = performance.now();
  }
  return taken;
}

/** @param {boolean} isChinese */
export function setLanguage(isChinese) {
  document.documentElement.lang = isChinese ? "zh" : "en";
  if (flag("lang")) remember("lang", document.documentElement.lang);
}

export function reveal() {
  if (document.body.dataset.state !== "loading") return;
  document.body.dataset.state = "playing";
  canvas().focus();
  // Only now, so that neither holds up the first screen. Without them, only playing offline is lost.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  fetch(new URL("worker.js", import.meta.url)).catch(() => {});
}

/**
 * Covers the page with one of its sentences. The first failure stays, as it caused the rest.
 * @param {string} kind
 * @param {string} detail
 */
export function fail(kind, detail) {
  console.error(kind, detail);
  if (!isPage()) return postMessage({ failure: detail });
  if (!["loading", "playing"].includes(document.body.dataset.state ?? "")) return;
  document.body.dataset.state = kind;
  document.getElementById("detail")?.append(detail);
}
