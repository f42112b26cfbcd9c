/** What has been typed under "Enter a puzzle", kept for each size of board. */

/** @import { Credits, Mask } from "../engine/protocol.js" */
import * as local from "../storage/local.js";

const KEY = "ninefold.draft.1";

/**
 * A puzzle as it stands on the screen. Its rules are always worked out from these fields, so the
 * chips and the board cannot disagree.
 *
 * @typedef {object} Sheet
 * @property {number} size
 * @property {string[]} [grids]
 * @property {string[]} kinds The rules that have a chip.
 * @property {string[]} clues Cages, lines and the like, each as its line of text.
 * @property {string} [box]
 * @property {string} regions As typed or painted, so perhaps unfinished.
 * @property {number[]} givens
 * @property {number[]} [entries]
 * @property {Mask[]} [notes]
 * @property {Credits} credits
 */

/**
 * @param {Pick<Sheet, "size" | "grids">} shape
 * @param {string[]} kinds
 * @returns {Sheet}
 */
export function blankSheet({ size, grids }, kinds = []) {
  const credits = { title: "", author: "", rule_text: "" };
  return {
    size,
    grids,
    kinds,
    clues: [],
    regions: "",
    givens: Array(size * size).fill(0),
    credits,
  };
}

/** @param {Sheet} sheet */
export function isBlank({ givens, clues, regions, credits }) {
  return ![...givens, ...clues, regions, ...Object.values(credits)].some(Boolean);
}

/**
 * The latest first, and one for each size.
 *
 * @returns {Sheet[]}
 */
export function loadSheets() {
  try {
    return JSON.parse(local.read(KEY) ?? "[]").filter(isSheet);
  } catch {
    return [];
  }
}

/** @param {Sheet[]} sheets */
export function saveSheets(sheets) {
  local.write(KEY, JSON.stringify(sheets));
}

/** @param {Sheet} sheet */
function isSheet({ size, kinds, clues, regions, givens, credits }) {
  const fits =
    givens.length === size * size && givens.every((digit) => digit >= 0 && digit <= size);
  const texts = [...kinds, ...clues, regions, credits.title, credits.author, credits.rule_text];
  return fits && texts.every((text) => typeof text === "string");
}
