/** @import { Child } from "./dom.js" */
import { LatestWork } from "../engine/engine.js";
import { catchBackButton } from "./back-button.js";
import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { report } from "./notices.js";

/** Work that ends sooner than this shows no sign of waiting. */
export const PATIENCE_MS = 250;

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function showDialog(title, ...content) {
  const close = iconButton("close", "Close", () => dialog.close());
  const header = h("header", {}, h("h2", {}, title), close);
  const dialog = h("dialog", { "aria-label": title }, h("div", {}, header, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  catchBackButton();
  return dialog;
}

/**
 * @param {string} question
 * @param {string} detail
 * @param {string} verb
 * @param {() => void} act
 */
export function confirmAction(question, detail, verb, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const cancel = button("Cancel", () => dialog.close());
  const actions = h(
    "div",
    { class: "actions" },
    cancel,
    button(verb, agree, { class: "button primary" }),
  );
  const dialog = showDialog(question, h("p", {}, detail), actions);
}

export const waiting = new LatestWork();

/**
 * Runs engine work that the player can cancel. Returns nothing if it failed or was cancelled.
 *
 * @template T
 * @param {string} title
 * @param {(signal: AbortSignal) => Promise<T>} work
 */
export async function whileWaiting(title, work) {
  const signal = waiting.restart();
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  let isOver = false;
  const timer = setTimeout(() => {
    const actions = h(
      "div",
      { class: "actions" },
      button("Cancel", () => dialog?.close()),
    );
    dialog = showDialog(title, h("progress", { "aria-label": title }), actions);
    dialog.addEventListener("close", () => isOver || waiting.cancel());
  }, PATIENCE_MS);
  try {
    return await work(signal);
  } catch (error) {
    report(error);
    return undefined;
  } finally {
    isOver = true;
    clearTimeout(timer);
    dialog?.close();
  }
}
