// Copy and paste, in the ways that plain HTTP allows.

import { canvas, pressKey } from "./page.js";

/** @type {{text: string, at: number} | undefined} */
let pasted;
/** Longer than any frame. */
const FRESH_MS = 5000;

/** The program hears Ctrl+V only once the text is there. */
export function listen() {
  /** @type {KeyboardEvent | undefined} */
  let shortcut;
  const holdBack = (/** @type {KeyboardEvent} */ event) => {
    const isPaste = event.key.toLowerCase() === "v" && (event.ctrlKey || event.metaKey);
    if (!isPaste || !event.isTrusted || event.target !== canvas()) return;
    shortcut = event;
    event.stopPropagation();
  };
  addEventListener("keydown", holdBack, true);
  addEventListener("paste", (event) => {
    if (document.activeElement !== canvas()) return;
    pasted = { text: event.clipboardData?.getData("text") ?? "", at: performance.now() };
    if (shortcut) pressKey(shortcut);
    shortcut = undefined;
  });
}

export function paste() {
  const fresh = pasted && performance.now() - pasted.at < FRESH_MS ? pasted.text : undefined;
  pasted = undefined;
  return (
    fresh ??
    prompt(document.documentElement.lang === "zh" ? "请粘贴到这里：" : "Paste here:") ??
    undefined
  );
}

/** @param {string} text */
export function copy(text) {
  const holder = document.body.appendChild(document.createElement("pre"));
  holder.textContent = text;
  getSelection()?.selectAllChildren(holder);
  const asPlainText = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", asPlainText);
  // The newer clipboard is only for HTTPS. If this is refused too, the player copies by hand.
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", asPlainText);
  holder.remove();
  return isCopied || prompt("", text) !== null;
}
