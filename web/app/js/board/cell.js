/** What one cell shows, and what a screen reader says of it. */

/** @import { NoteRoom } from "../engine/protocol.js" */
/** @import { CellMarks } from "../game/marks.js" */
import { digitsOf } from "../engine/protocol.js";
import { svg, upTo } from "../ui/dom.js";
import { COLOUR_NAMES } from "./colours.js";
import { UNIT, intoRoom, noteSpot } from "./coordinates.js";
import { glyph, nameOf } from "./symbols.js";

/**
 * @typedef {object} CellLook
 * @property {number} given
 * @property {CellMarks} mark
 * @property {"clash" | "wrong" | ""} fault
 * @property {number} highlight The highlighted digit, or 0.
 * @property {boolean} fixedNotes
 */

const MIDDLE = { x: UNIT / 2, y: UNIT / 2, height: 62 };
const CORNER_HEIGHT = 26;
/** The corners, then the top and bottom edges. The middle band is left to the centre notes. */
const CORNER_SPOTS = [
  [17, 18],
  [83, 18],
  [17, 82],
  [83, 82],
  [50, 18],
  [50, 82],
];
const CENTRE_HEIGHT = 29;
/** The width of a line of notes, and the height that centre notes may take. */
const NOTES_ROOM = 88;
const ROOM_BETWEEN_CORNERS = 42;
/** The widest symbol's share of its own height. */
const SYMBOL_WIDTH = 0.88;

/**
 * @param {CellLook} look
 * @param {number} digits How many the board has.
 * @param {NoteRoom} [room]
 * @returns {SVGElement[]}
 */
export function drawCell({ given, mark, fault, highlight, fixedNotes }, digits, room) {
  const digit = given || mark.digit;
  if (digit) {
    const kind = given ? "given" : fault ? "entry faulty" : "entry";
    const ring = { x: 11, y: 11, width: 78, height: 78, rx: 20, class: "lit" };
    return [
      ...(digit === highlight ? [svg("rect", ring)] : []),
      glyph(digit, MIDDLE, kind),
      ...(fault ? [svg("path", { d: "M66 0h34v34z", class: "flag" })] : []),
      ...(fault === "wrong" ? [svg("path", { d: "M24 76L76 24", class: "strike" })] : []),
    ];
  }
  const corners = digitsOf(mark.corner).map((note, index, all) => ({
    note,
    kind: "corner",
    spot: intoRoom(cornerSpot(index, all.length), room),
  }));
  // The fixed places include the corners, so they give way to corner notes.
  const isFixed = fixedNotes && !mark.corner;
  const height = mark.corner ? ROOM_BETWEEN_CORNERS : NOTES_ROOM;
  const centres = digitsOf(mark.centre).map((note, index, all) => ({
    note,
    kind: "centre",
    spot: isFixed
      ? noteSpot(note, digits, room)
      : intoRoom(centreSpot(index, all.length, height), room),
  }));
  const notes = [...corners, ...centres];
  const lit = notes.filter(({ note }) => note === highlight).map(({ spot }) => spot);
  return [
    ...lit.map((spot) =>
      svg("circle", { cx: spot.x, cy: spot.y, r: spot.height * 0.54, class: "lit" }),
    ),
    ...notes.map(({ note, spot, kind }) =>
      glyph(note, spot, note === highlight ? `${kind} bold` : kind),
    ),
  ];
}

/**
 * @param {number} index
 * @param {number} count
 */
function cornerSpot(index, count) {
  if (count <= CORNER_SPOTS.length) {
    const [x, y] = CORNER_SPOTS[index];
    return { x, y, height: CORNER_HEIGHT };
  }
  const across = Math.ceil(count / 2);
  const pitch = NOTES_ROOM / across;
  const [[, top], , [, bottom]] = CORNER_SPOTS;
  return {
    x: MIDDLE.x + ((index % across) - (across - 1) / 2) * pitch,
    y: index < across ? top : bottom,
    height: Math.min(CORNER_HEIGHT, pitch / SYMBOL_WIDTH),
  };
}

/**
 * Centre notes run about the middle of the cell, in as many lines as make them largest.
 *
 * @param {number} index
 * @param {number} count
 * @param {number} room The height that they may take.
 */
function centreSpot(index, count, room) {
  /** @type {(lines: number) => number} */
  const heightIn = (lines) =>
    Math.min(CENTRE_HEIGHT, room / lines, NOTES_ROOM / Math.ceil(count / lines) / SYMBOL_WIDTH);
  const [lines] = upTo(count).sort((one, other) => heightIn(other) - heightIn(one));
  const [height, perLine] = [heightIn(lines), Math.ceil(count / lines)];
  const line = Math.floor(index / perLine);
  const inLine = Math.min(perLine, count - line * perLine);
  return {
    x: MIDDLE.x + ((index % perLine) - (inLine - 1) / 2) * height * SYMBOL_WIDTH,
    y: MIDDLE.y + (line - (lines - 1) / 2) * height,
    height,
  };
}

/** @param {CellLook} look */
export function describeCell({ given, mark, fault }) {
  /** @type {(label: string, names: string[]) => string} */
  const some = (label, names) => (names.length ? `${label} ${names.join(" ")}` : "");
  const digit = given || mark.digit;
  const parts = [
    digit ? nameOf(digit) : "empty",
    given && "given",
    !digit && some("corner notes", digitsOf(mark.corner).map(nameOf)),
    !digit && some("centre notes", digitsOf(mark.centre).map(nameOf)),
    some(
      "coloured",
      digitsOf(mark.colour).map((number) => COLOUR_NAMES[number - 1]),
    ),
    fault,
  ];
  return parts.filter(Boolean).join(", ");
}
