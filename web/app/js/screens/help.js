/** @import { Credits, RuleKind } from "../engine/protocol.js" */
import { showDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

const BASIC_RULE =
  "Fill the board so that no digit repeats in a house: a row, a column or an outlined box.";
const ADVICE =
  "Drag to select several cells. Hints take a cell's centre notes as all that it can still hold; corner notes are yours to use as you like.";

const KEYS = {
  "Arrows, W A S D": "Move; with Shift, select more",
  "1 to 9": "Write a digit",
  "Shift + digit": "Corner note",
  "Ctrl + digit": "Centre note",
  "Ctrl + Shift + digit": "Colour",
  "Z X C V, Space": "Change the mode",
  Delete: "Erase",
  "Ctrl + Z, Ctrl + Y": "Undo, redo",
  "Ctrl + A, Esc": "Select all, select none",
  H: "Hint; again for more",
  N: "Fill notes",
  P: "Pause",
};

/**
 * @param {RuleKind[]} kinds The rules of the game that is being played.
 * @param {Partial<Credits>} credits
 */
export function showHelp(kinds = [], { author, rule_text } = {}) {
  const rows = Object.entries(KEYS).flatMap(([keys, what]) => [
    h("dt", {}, keys),
    h("dd", {}, what),
  ]);
  showDialog(
    "Rules and keys",
    h("p", {}, BASIC_RULE),
    ...kinds.map(({ title, sentence }) => h("p", {}, h("strong", {}, `${title}: `), sentence)),
    author && h("p", {}, `Set by ${author}.`),
    rule_text && h("blockquote", {}, h("strong", {}, "In the setter's words: "), rule_text),
    h("p", {}, ADVICE),
    h("dl", { class: "keys" }, ...rows),
    h(
      "p",
      { class: "quiet" },
      "Where a letter is one of the board's symbols, its key writes that symbol.",
    ),
  );
}
