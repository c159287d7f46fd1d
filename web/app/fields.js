// Text fields, as real elements over the canvas. They bring the keyboard, input methods and pasting.

import { canvas, pressKey, wake } from "./page.js";

/**
 * As in `platform/web/fields.rs`.
 * @typedef {object} Wanted
 * @property {string} name
 * @property {string} label
 * @property {string} hint
 * @property {string} text
 * @property {number} most
 * @property {boolean} multiline
 * @property {boolean} secret
 * @property {boolean} focused
 * @property {number[]} rect
 * @property {number[]} visible
 * @property {number} size
 * @property {string} colour
 */

/**
 * @typedef {object} Field
 * @property {HTMLInputElement | HTMLTextAreaElement} element
 * @property {string} known The text as the program last had it.
 * @property {boolean} hadFocus
 * @property {string} [entered] The text at a press of Enter that the program has yet to hear of.
 * @property {boolean} isShown
 */

/** @type {Map<string, Field>} */
const fields = new Map();

/** @param {Wanted} wanted */
function create({ name, multiline, secret }) {
  const element = multiline ? document.createElement("textarea") : document.createElement("input");
  Object.assign(element, {
    className: "field",
    name,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  });
  if (secret) element.setAttribute("type", "password");
  /** @type {Field} */
  const field = { element, known: "", hadFocus: false, isShown: true };
  for (const event of ["input", "focus", "blur"]) element.addEventListener(event, () => wake());
  /** @type {HTMLElement} */ (element).addEventListener("keydown", (event) => {
    // 229 is how Safari marks the key that ends a composition.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === "Enter" && !multiline) {
      field.entered ??= element.value;
      wake();
    } else if (["Escape", "Tab", "F2"].includes(event.key)) {
      event.preventDefault();
      pressKey({ key: event.key, code: event.code });
    }
  });
  canvas().after(element);
  fields.set(name, field);
  return field;
}

/**
 * @param {Field["element"]} element
 * @param {Wanted} wanted
 */
function dress(element, { label, hint, most, rect, visible, size, colour }) {
  const [left, top, right, bottom] = rect;
  const hidden = [visible[1] - top, right - visible[2], bottom - visible[3], visible[0] - left];
  // The program counts characters, and a browser counts an emoji as two.
  Object.assign(element, { placeholder: hint, ariaLabel: label, maxLength: 2 * most });
  Object.assign(element.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
    clipPath: `inset(${hidden.join("px ")}px)`,
    // An iPhone zooms in on smaller text.
    fontSize: `${Math.max(size, 16)}px`,
    color: colour,
  });
}

/**
 * Takes the program's changes to a field, and gives the player's.
 * @param {string} json
 */
export function show(json) {
  /** @type {Wanted} */
  const wanted = JSON.parse(json);
  const field = fields.get(wanted.name) ?? create(wanted);
  const { element, known, entered } = field;
  dress(element, wanted);

  if (wanted.text !== known) {
    // What was typed between Enter and the frame that sent the line stays.
    element.value =
      wanted.text + (element.value.startsWith(known) ? element.value.slice(known.length) : "");
  }
  const text = entered ?? element.value;

  const hasFocus = document.activeElement === element;
  const focused = hasFocus === field.hadFocus ? undefined : hasFocus;
  if (focused === undefined && wanted.focused !== hasFocus) {
    (wanted.focused ? element : canvas()).focus({ preventScroll: true });
  }
  Object.assign(field, {
    known: text,
    entered: undefined,
    hadFocus: document.activeElement === element,
    isShown: true,
  });
  return JSON.stringify({
    text: text === wanted.text ? undefined : text,
    focused,
    entered: entered !== undefined,
  });
}

export function sweep() {
  for (const [name, field] of fields) {
    if (!field.isShown) {
      if (document.activeElement === field.element) canvas().focus();
      field.element.remove();
      fields.delete(name);
    }
    field.isShown = false;
  }
}
