/** What a player writes on the board. Every edit returns new marks that share the untouched cells. */

/** @import { Mask, Progress } from "../engine/protocol.js" */
import { bit } from "../engine/protocol.js";

/**
 * Notes stay under a digit, and show again when it is erased.
 *
 * @typedef {Readonly<{ digit: number, corner: Mask, centre: Mask, colour: Mask }>} CellMarks
 */
/** @typedef {readonly CellMarks[]} BoardMarks */
/** @typedef {keyof CellMarks} Mode */

/** @type {readonly Mode[]} */
export const MODES = ["digit", "corner", "centre", "colour"];
/** @type {CellMarks} */
export const BLANK = { digit: 0, corner: 0, centre: 0, colour: 0 };

/**
 * @param {CellMarks} one
 * @param {CellMarks} other
 */
export function isSame(one, other) {
  return one === other || MODES.every((mode) => one[mode] === other[mode]);
}

/**
 * @param {Progress} progress
 * @returns {BoardMarks}
 */
export function marksOf({ entries, notes }) {
  return entries.map((digit, cell) => ({ ...BLANK, digit, centre: notes[cell] }));
}

/**
 * @param {BoardMarks} marks
 * @param {Iterable<number>} cells
 * @param {(mark: CellMarks, cell: number) => Partial<CellMarks>} change
 * @returns {BoardMarks}
 */
export function edit(marks, cells, change) {
  const edited = [...marks];
  for (const cell of cells) {
    const mark = { ...edited[cell], ...change(edited[cell], cell) };
    if (!isSame(mark, edited[cell])) edited[cell] = mark;
  }
  return edited;
}

/**
 * Writes `digit` in all of `cells`, or takes it out if they all have it.
 *
 * @param {BoardMarks} marks
 * @param {number[]} cells
 * @param {Mode} mode
 * @param {number} digit
 */
export function toggle(marks, cells, mode, digit) {
  if (mode === "digit") {
    const isEverywhere = cells.every((cell) => marks[cell].digit === digit);
    return edit(marks, cells, () => ({ digit: isEverywhere ? 0 : digit }));
  }
  const isEverywhere = cells.every((cell) => marks[cell][mode] & bit(digit));
  return edit(marks, cells, (mark) => ({
    [mode]: isEverywhere ? mark[mode] & ~bit(digit) : mark[mode] | bit(digit),
  }));
}

/**
 * @param {BoardMarks} marks
 * @param {Iterable<number>} cells
 * @param {(cell: number) => Mask} allowed
 */
export function keepNotes(marks, cells, allowed) {
  return edit(marks, cells, ({ corner, centre }, cell) => ({
    corner: corner & allowed(cell),
    centre: centre & allowed(cell),
  }));
}

/**
 * Erases one kind of mark: that of `mode` if any shows, or else the topmost.
 *
 * @param {BoardMarks} marks
 * @param {number[]} cells
 * @param {Mode} mode
 */
export function erase(marks, cells, mode) {
  /** @type {(kind: Mode) => number[]} */
  const showing = (kind) =>
    cells.filter((cell) => marks[cell][kind] && !(isNote(kind) && marks[cell].digit));
  const kind = [mode, ...MODES].find((each) => showing(each).length > 0);
  return kind ? edit(marks, showing(kind), () => ({ [kind]: 0 })) : marks;
}

/** @param {Mode} mode */
export function isNote(mode) {
  return mode === "corner" || mode === "centre";
}
