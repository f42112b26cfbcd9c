/** Where things are in the drawing of a board. */

/** @import { Candidate } from "../engine/protocol.js" */
import { svg } from "../ui/dom.js";

/** The side of a cell. */
export const UNIT = 100;
const FIXED_NOTE_HEIGHT = 27;
const NOTE_MARGIN = 5;

/** @typedef {{ x: number, y: number }} Point */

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
 * @param {number} size
 */
export function noteSpot(digit, size) {
  const columns = Math.ceil(Math.sqrt(size));
  const rows = Math.ceil(size / columns);
  const [column, row] = [(digit - 1) % columns, Math.floor((digit - 1) / columns)];
  const inner = UNIT - 2 * NOTE_MARGIN;
  return {
    x: NOTE_MARGIN + (inner * (column + 0.5)) / columns,
    y: NOTE_MARGIN + (inner * (row + 0.5)) / rows,
    height: Math.min(FIXED_NOTE_HEIGHT, inner / columns),
  };
}

/**
 * The fixed place of a note on the board.
 *
 * @param {Candidate} candidate
 * @param {number} size
 */
export function candidateSpot({ row, col, digit }, size) {
  const { x, y, height } = noteSpot(digit, size);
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
