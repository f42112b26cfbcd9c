/** What has been typed under "Enter a puzzle", kept for each size of board. */

/** @import { Mask } from "../engine/protocol.js" */
import * as local from "../storage/local.js";

const KEY = "ninefold.draft.1";

/**
 * A puzzle as it stands on the screen. Its rules are always worked out from `kinds`, so the chips
 * and the board cannot disagree.
 *
 * @typedef {object} Sheet
 * @property {number} size
 * @property {string[]} kinds
 * @property {string} [box]
 * @property {string} regions As typed, so perhaps unfinished.
 * @property {number[]} givens
 * @property {number[]} [entries]
 * @property {Mask[]} [notes]
 * @property {string} title
 */

/**
 * @param {number} size
 * @param {string[]} kinds
 * @returns {Sheet}
 */
export function blankSheet(size, kinds = []) {
  return { size, kinds, regions: "", givens: Array(size * size).fill(0), title: "" };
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
function isSheet({ size, kinds, regions, givens, title }) {
  const fits =
    givens.length === size * size && givens.every((digit) => digit >= 0 && digit <= size);
  return fits && Array.isArray(kinds) && typeof regions === "string" && typeof title === "string";
}
