/** Where things are in the drawing of a board. */

/** @import { Candidate, Geometry, NoteRoom } from "../engine/protocol.js" */
import { cellAt } from "../engine/protocol.js";
import { svg } from "../ui/dom.js";

/** The side of a cell. */
export const UNIT = 100;
const FIXED_NOTE_HEIGHT = 27;
const NOTE_MARGIN = 5;
/** @type {NoteRoom} */
const WHOLE_CELL = [0, 0, 1, 1];

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { height: number }} Spot The middle of a symbol, and its font size. */

/**
 * @param {number} cell
 * @param {number} size
 */
export function cornerOf(cell, size) {
  return { x: (cell % size) * UNIT, y: Math.floor(cell / size) * UNIT };
}

/**
 * The fixed place of a note within its cell, as on a keypad.
 *
 * @param {number} digit
 * @param {number} digits How many the board has.
 * @param {NoteRoom} [room]
 * @returns {Spot}
 */
export function noteSpot(digit, digits, [left, top, right, bottom] = WHOLE_CELL) {
  const columns = Math.ceil(Math.sqrt(digits));
  const rows = Math.ceil(digits / columns);
  const [column, row] = [(digit - 1) % columns, Math.floor((digit - 1) / columns)];
  const [x, y] = [left, top].map((edge) => Math.max(edge * UNIT, NOTE_MARGIN));
  const width = Math.min(right * UNIT, UNIT - NOTE_MARGIN) - x;
  const height = Math.min(bottom * UNIT, UNIT - NOTE_MARGIN) - y;
  return {
    x: x + (width * (column + 0.5)) / columns,
    y: y + (height * (row + 0.5)) / rows,
    height: Math.min(FIXED_NOTE_HEIGHT, width / columns, height / rows),
  };
}

/**
 * Moves a note that was placed in a whole cell into the room that the clues leave.
 *
 * @param {Spot} spot
 * @param {NoteRoom} [room]
 * @returns {Spot}
 */
export function intoRoom({ x, y, height }, [left, top, right, bottom] = WHOLE_CELL) {
  return {
    x: left * UNIT + x * (right - left),
    y: top * UNIT + y * (bottom - top),
    height: height * Math.min(right - left, bottom - top),
  };
}

/**
 * The fixed place of a note on the board.
 *
 * @param {Candidate} candidate
 * @param {Geometry} geometry
 */
export function candidateSpot({ row, col, digit }, { size, digits, figure }) {
  const room = figure.cells[cellAt({ row, col }, size)]?.notes;
  const { x, y, height } = noteSpot(digit, digits, room);
  return { x: (col - 1) * UNIT + x, y: (row - 1) * UNIT + y, height };
}

/**
 * @param {Iterable<number>} cells
 * @param {number} size
 * @param {string} kind
 */
export function area(cells, size, kind) {
  const corners = [...cells].map((cell) => cornerOf(cell, size));
  const d = corners.map(({ x, y }) => `M${x} ${y}h${UNIT}v${UNIT}h${-UNIT}z`).join("");
  return svg("path", { d, class: kind });
}

/**
 * The edges between `cells` and all other cells.
 *
 * @param {Iterable<number>} cells
 * @param {number} size
 * @param {string} kind
 */
export function outline(cells, size, kind) {
  const inside = new Set(cells);
  const edges = [...inside].flatMap((cell) => {
    const { x, y } = cornerOf(cell, size);
    const column = cell % size;
    return [
      !inside.has(cell - size) && `M${x} ${y}h${UNIT}`,
      !inside.has(cell + size) && `M${x} ${y + UNIT}h${UNIT}`,
      (column === 0 || !inside.has(cell - 1)) && `M${x} ${y}v${UNIT}`,
      (column === size - 1 || !inside.has(cell + 1)) && `M${x + UNIT} ${y}v${UNIT}`,
    ];
  });
  return svg("path", { d: edges.filter(Boolean).join(""), class: `outline ${kind}` });
}
