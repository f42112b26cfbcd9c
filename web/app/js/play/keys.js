/** What each key means. The layout follows SudokuPad's. */

/** @import { Mode } from "../game/marks.js" */
import { digitOfKey } from "../board/symbols.js";

/**
 * @typedef {"erase" | "undo" | "redo" | "selectAll" | "escape" | "nextMode" | "hint" | "fill"
 *   | "pause" | "help"} Action
 */

/**
 * @typedef {{ kind: "digit", digit: number, mode?: Mode }
 *   | { kind: "move", down: number, right: number, extend: boolean }
 *   | { kind: "mode", mode: Mode }
 *   | { kind: Action }} Command
 */

/** @type {Record<string, [down: number, right: number]>} */
const MOVES = {
  arrowup: [-1, 0],
  arrowleft: [0, -1],
  arrowdown: [1, 0],
  arrowright: [0, 1],
  w: [-1, 0],
  a: [0, -1],
  s: [1, 0],
  d: [0, 1],
};
/** @type {Record<string, Mode>} */
const MODE_KEYS = { z: "digit", x: "corner", c: "centre", v: "colour" };
/** @type {Record<string, Action>} */
const ACTIONS = {
  delete: "erase",
  backspace: "erase",
  0: "erase",
  ".": "erase",
  escape: "escape",
  " ": "nextMode",
  h: "hint",
  n: "fill",
  p: "pause",
  "?": "help",
};
/** @type {Record<string, Action>} */
const CONTROL_ACTIONS = {
  z: "undo",
  y: "redo",
  a: "selectAll",
  delete: "erase",
  backspace: "erase",
};

/** @type {Command["kind"][]} */
const REPEATABLE = ["move", "undo", "redo"];

/**
 * The mode that Shift and Ctrl choose for as long as they are held.
 *
 * @param {KeyboardEvent} event
 * @returns {Mode | undefined}
 */
export function heldMode(event, shift = event.shiftKey) {
  if (event.ctrlKey || event.metaKey) return shift ? "colour" : "centre";
  return shift ? "corner" : undefined;
}

/**
 * Whether Shift is held to choose a mode.
 *
 * @param {KeyboardEvent} event
 */
function isShifted(event) {
  const isDigit = /^\d$/.test(event.key);
  // Windows hides Shift from the number pad: under Num Lock, Shift+1 arrives as a bare End.
  if (event.code.startsWith("Numpad") && !isDigit && event.getModifierState("NumLock")) return true;
  // On AZERTY and its like, Shift is how a plain digit is typed.
  const typesDigit = isDigit && event.code.startsWith("Digit") && !event.ctrlKey && !event.metaKey;
  return event.shiftKey && !typesDigit;
}

/**
 * What the key says, in lower case. A letter of another script gives the Latin letter in its place.
 *
 * @param {KeyboardEvent} event
 */
function latinKey({ key, code }) {
  const isLatin = /^[ -~]$/.test(key);
  return (!isLatin && code.startsWith("Key") ? code.slice("Key".length) : key).toLowerCase();
}

/**
 * Whether a held key has sent a command again that makes sense only once.
 *
 * @param {KeyboardEvent} event
 * @param {Command} command
 */
export function isUnwantedRepeat(event, { kind }) {
  return event.repeat && !REPEATABLE.includes(kind);
}

/**
 * A letter that is a digit of the board means that digit, and not its usual command.
 *
 * @param {KeyboardEvent} event
 * @param {number} digits How many the board has.
 * @returns {Command | undefined}
 */
export function commandOf(event, digits) {
  if (event.altKey || isForAnotherControl(event)) return undefined;
  const key = latinKey(event);
  const control = event.ctrlKey || event.metaKey;
  // The key's place is used, since Shift and the keyboard's language change its character.
  const digit = Number(
    /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1] ?? digitOfKey(key, digits),
  );
  if (digit) return { kind: "digit", digit, mode: heldMode(event, isShifted(event)) };
  if (event.code === "Digit0" || event.code === "Numpad0")
    return control ? undefined : { kind: "erase" };
  if (control && key === "z" && event.shiftKey) return { kind: "redo" };
  if (control && !key.startsWith("arrow"))
    return CONTROL_ACTIONS[key] && { kind: CONTROL_ACTIONS[key] };
  if (MOVES[key]) {
    const [down, right] = MOVES[key];
    return { kind: "move", down, right, extend: control || event.shiftKey };
  }
  if (MODE_KEYS[key]) return { kind: "mode", mode: MODE_KEYS[key] };
  return ACTIONS[key] && { kind: ACTIONS[key] };
}

/** @param {KeyboardEvent} event */
function isForAnotherControl({ target, key }) {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element) || key === "Escape") return false;
  if (target.matches("textarea, select, input[type=text]")) return true;
  if (key === " ") return target.matches("input, button, summary");
  return key.startsWith("Arrow") && target.matches("input");
}
