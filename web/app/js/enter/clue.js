/**
 * A clue as its line of text, such as `killer 17 r1c1 r1c2`. How it is drawn follows from the form
 * that the engine gives for its kind, so no kind is named here.
 */

/** @import { ClueForm, RuleKind } from "../engine/protocol.js" */
import { cellAt, nameOfPlace, placeOf } from "../engine/protocol.js";
import { capital } from "../ui/words.js";

/**
 * @typedef {object} Gesture
 * @property {string} task What to tell the setter.
 * @property {number} [cells] How many cells it takes, if that is settled.
 * @property {boolean} [isOrdered]
 */

/** @type {Record<ClueForm["place"], Gesture>} */
export const GESTURES = {
  cell: { task: "Tap its cell", cells: 1 },
  edge: { task: "Pick the two cells beside it", cells: 2 },
  "directed-edge": { task: "Pick the lower cell, then the higher", cells: 2, isOrdered: true },
  corner: { task: "Pick the four cells around it", cells: 4 },
  group: { task: "Drag over its cells, or tap each" },
  line: { task: "Drag along it, or tap each cell in turn", isOrdered: true },
  "directed-line": { task: "Drag along it from its start, or tap in turn", isOrdered: true },
  arrow: { task: "Drag from its circle to its tip, or tap in turn", isOrdered: true },
  copy: { task: "Pick its cells, then those of its copy in the same order", isOrdered: true },
  outside: { task: "Pick the cell beside it, then the next inwards", cells: 2, isOrdered: true },
  diagonal: { task: "Pick its first cell, then the next along it", cells: 2, isOrdered: true },
};

/**
 * The lines that a stroke may stand for, the likeliest first. The engine says which is a clue.
 *
 * @param {RuleKind & { clue: ClueForm }} kind
 * @param {{ cells: number[], sign: string, numbers: number[] }} stroke
 * @param {number} size
 */
export function linesOf({ name, clue: { place } }, { cells, sign, numbers }, size) {
  /** @type {(some: number[]) => string[]} */
  const names = (some) => some.map((cell) => nameOfPlace(placeOf(cell, size)));
  /** @type {(own: number[], partners?: number[]) => string} */
  const line = (own, partners) => {
    const after = partners ? ["=", ...names(partners)] : [];
    return [name, sign, ...numbers.map(String), ...names(own), ...after].filter(Boolean).join(" ");
  };
  if (place === "outside" || place === "diagonal") return [line(ray(cells, size))];
  if (place === "copy")
    return [line(cells.slice(0, cells.length / 2), cells.slice(cells.length / 2))];
  if (place !== "arrow") return [line(cells)];
  // A pill is a circle of two cells.
  return [1, 2].map((circle) => line(cells.slice(circle), cells.slice(0, circle)));
}

/**
 * From the first of `cells` through the second to the edge of the board.
 *
 * @param {number[]} cells
 * @param {number} size
 */
function ray(cells, size) {
  if (cells.length < 2) return cells;
  const [first, second] = cells.map((cell) => placeOf(cell, size));
  const [down, right] = [Math.sign(second.row - first.row), Math.sign(second.col - first.col)];
  const found = [];
  let { row, col } = first;
  while (Math.min(row, col) >= 1 && Math.max(row, col) <= size) {
    found.push(cellAt({ row, col }, size));
    [row, col] = [row + down, col + right];
  }
  return found;
}

/** @param {string} line */
export function kindOfClue(line) {
  return line.split(" ")[0];
}

/**
 * @param {string} line
 * @param {number} size
 */
export function cellsOfClue(line, size) {
  const names = [...line.matchAll(/r(\d+)c(\d+)/g)];
  return names.map(([, row, col]) => cellAt({ row: Number(row), col: Number(col) }, size));
}

/**
 * Whether one clue, drawn anew, takes the place of the other.
 *
 * @param {string} one
 * @param {string} other
 * @param {number} size
 */
export function isSamePlace(one, other, size) {
  const [mine, theirs] = [one, other].map((line) => cellsOfClue(line, size));
  // The two ends of a row each have room for a clue.
  const areOpposite = mine.length === size && mine[0] === theirs.at(-1);
  const haveSameCells = mine.length === theirs.length && mine.every((it) => theirs.includes(it));
  return kindOfClue(one) === kindOfClue(other) && haveSameCells && !areOpposite;
}

/**
 * Such as "Cage 17 at r1c1".
 *
 * @param {string} line
 * @param {RuleKind[]} kinds
 */
export function nameOfClue(line, kinds) {
  const [name, ...words] = line.split(" ");
  const kind = kinds.find((each) => each.name === name);
  if (!kind?.clue) return kind?.title ?? name;
  const firstCell = words.findIndex((word) => /^r\d/.test(word));
  return [capital(kind.clue.noun), ...words.slice(0, firstCell), "at", words[firstCell]].join(" ");
}
