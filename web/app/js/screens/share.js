/** Passing a puzzle on: as the app's link, as a SudokuPad link, or as a picture. */

/** @import { Credits, Geometry } from "../engine/protocol.js" */
import { drawPng } from "../board/png.js";
import { LatestWork, ask, isCancellation, isStaticSite } from "../engine/engine.js";
import { writeLink } from "../storage/link.js";
import { Chips, button } from "../ui/controls.js";
import { showDialog } from "../ui/dialog.js";
import { download, h } from "../ui/dom.js";
import { explain } from "../ui/notices.js";

const SITES = { ninefold: "Ninefold", sudokupad: "SudokuPad" };
const LOCAL_REACH =
  "It opens where “ninefold play” is running, or when pasted into any copy of the app.";

/**
 * @param {number[]} givens
 * @param {Geometry} geometry
 * @param {Credits} credits
 * @param {string} caveat
 */
export function showShare(givens, geometry, { title, author, rule_text }, caveat = "") {
  const credits = { title, author, rule_text };
  const field = h("input", { readonly: true, focus: () => field.select() });
  const status = h("p", { role: "status", class: "quiet" });
  const open = h(
    "a",
    { class: "button", target: "_blank", rel: "noreferrer" },
    "Open in SudokuPad",
  );
  const work = new LatestWork();
  /** @type {(error: unknown) => void} */
  const fail = (error) => {
    if (!isCancellation(error)) status.textContent = explain(error);
  };

  /** @type {(site: string) => Promise<void>} */
  const choose = async (site) => {
    const signal = work.restart();
    const isOwn = site === "ninefold";
    field.value = isOwn ? new URL(writeLink(givens, geometry, credits), location.href).href : "";
    status.textContent = isOwn && !isStaticSite ? LOCAL_REACH : "";
    open.hidden = true;
    if (isOwn) return;
    const board = { rules: geometry.rules, givens };
    field.value = open.href = await ask("sudokupad-link", { board, credits }, signal);
    open.hidden = false;
  };
  const copy = async () => {
    if (!field.value) return;
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = "Copied.";
    } catch {
      field.select();
      status.textContent = "The browser refused. Copy the selected link yourself.";
    }
  };
  // It is rejected when the player closes the sheet, which needs no remark.
  const send = () => navigator.share({ url: field.value }).catch(() => {});
  const savePicture = () =>
    drawPng(givens, geometry).then((png) => download(`${title || "sudoku"}.png`, png), fail);

  const sites = new Chips("Opens in", "radio", ([site]) => choose(site).catch(fail));
  choose("ninefold");
  showDialog(
    "Share",
    h("p", {}, "The link holds the puzzle, and none of your moves."),
    caveat && h("p", { class: "warning" }, caveat),
    sites.offer(SITES).check(["ninefold"]).element,
    h("label", { class: "field" }, "Link", field),
    status,
    h(
      "div",
      { class: "actions" },
      open,
      button("Save picture", savePicture),
      "share" in navigator && button("Send", send),
      button("Copy link", copy, { class: "button primary" }),
    ),
  );
}
