/** Telling the player things: on the screen, and to a screen reader. */

/** @import { Child } from "./dom.js" */
import { EngineFailure, engineEvents, isCancellation } from "../engine/engine.js";
import { iconButton } from "./controls.js";
import { byId, h } from "./dom.js";
import { sentence } from "./words.js";

/** @type {HTMLElement | undefined} */
let latest;

/**
 * A notice that stays until the caller removes it.
 *
 * @param {string} text
 * @param {Child[]} controls
 */
export function showNotice(text, ...controls) {
  const notice = h("div", { class: "notice" }, h("p", {}, text), ...controls);
  byId("notices").append(notice);
  return notice;
}

/**
 * A notice that stays until it is dismissed, or the next one or another screen replaces it.
 *
 * @param {string} text
 * @param {Child[]} controls
 */
export function notify(text, ...controls) {
  dismissNotice();
  latest = showNotice(text, ...controls, iconButton("close", "Dismiss", dismissNotice));
  return latest;
}

export function dismissNotice() {
  latest?.remove();
}

/** @param {unknown} error */
export function report(error) {
  if (isCancellation(error)) return;
  const notice = notify(explain(error));
  if (error instanceof EngineFailure) {
    engineEvents.addEventListener("back", () => notice.remove(), { once: true });
  }
}

/** @param {unknown} error */
export function explain(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}

/** @param {string} text For a screen reader only. */
export function announce(text) {
  byId("speech").replaceChildren(h("p", {}, text));
}
