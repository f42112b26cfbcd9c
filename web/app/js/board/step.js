/** A step drawn on the board. Each part has a shape of its own as well as a colour. */

/** @import { Candidate, Geometry, Lesson, Part, Place } from "../engine/protocol.js" */
/** @import { Point } from "./coordinates.js" */
import { cellAt, findHouse } from "../engine/protocol.js";
import { svg } from "../ui/dom.js";
import { UNIT, area, candidateSpot, cornerOf, outline } from "./coordinates.js";
import { drawLinks } from "./links.js";
import { BASELINE } from "./symbols.js";

const CIRCLE = "M-1 0a1 1 0 102 0 1 1 0 10-2 0";
const SQUARE = "M-.9-.9h1.8v1.8h-1.8z";
const DIAMOND = "M0-1.25l1.25 1.25-1.25 1.25-1.25-1.25z";
const HEXAGON = "M0-1.15l1 .57v1.16l-1 .57-1-.57v-1.16z";
const GROUP_SHAPES = [CIRCLE, SQUARE, DIAMOND, HEXAGON];
/** @type {Record<string, string>} */
const ROLE_SHAPES = { pivot: SQUARE, fin: DIAMOND, cover: HEXAGON };

const DIGIT_BADGE_RADIUS = 37;
/** As a share of the note's height. */
const NOTE_BADGE_RADIUS = 0.56;
const TAG_SIDE = 24;
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @typedef {{ shape: string, style: string }} Badge */

/** @type {Badge} */
export const REMOVED = { shape: CIRCLE, style: "removed" };
/** @type {Badge} */
export const STRIKE = { shape: "M-.8.8L.8-.8", style: "slash" };
/** @type {Badge} */
export const PLACED = { shape: CIRCLE, style: "placed" };

/**
 * @param {Part} part
 * @returns {Badge}
 */
export function badgeOf({ role, group }) {
  if (group === undefined) return { shape: ROLE_SHAPES[role] ?? CIRCLE, style: `role-${role}` };
  const index = (group - 1) % GROUP_SHAPES.length;
  return { shape: GROUP_SHAPES[index], style: `role-group-${index}` };
}

/**
 * @param {Badge} badge
 * @param {Point & { radius: number }} spot
 */
export function drawBadge({ shape, style }, { x, y, radius }) {
  const transform = `translate(${x} ${y}) scale(${radius})`;
  return svg("path", { d: shape, class: `badge ${style}`, transform });
}

/**
 * As the engine's sentences name it: A to Z, then AA.
 *
 * @param {number} index
 */
export function nameOfSet(index) {
  return ALPHABET[index % ALPHABET.length].repeat(1 + Math.floor(index / ALPHABET.length));
}

/**
 * Three layers: under the lines, under the digits, and over the digits.
 *
 * @param {Lesson} lesson
 * @param {Geometry} geometry
 * @param {number[]} digits What stands in each cell.
 */
export function drawStep({ step, sets = [] }, geometry, digits) {
  const { size } = geometry;
  /** @type {(places: Place[]) => number[]} */
  const cellsAt = (places) => places.map((place) => cellAt(place, size));
  /** @type {(candidate: Candidate, badge: Badge) => SVGElement[]} */
  const mark = (candidate, badge) => {
    const cell = cellAt(candidate, size);
    if (!digits[cell]) {
      const { x, y, height } = candidateSpot(candidate, geometry);
      return [drawBadge(badge, { x, y, radius: height * NOTE_BADGE_RADIUS })];
    }
    // The player may have written another digit there since the step was found.
    if (digits[cell] !== candidate.digit) return [];
    const { x, y } = cornerOf(cell, size);
    return [drawBadge(badge, { x: x + UNIT / 2, y: y + UNIT / 2, radius: DIGIT_BADGE_RADIUS })];
  };

  const houses = step.houses.map((house) => ({
    cells: findHouse(house, geometry)?.cells ?? [],
    style: badgeOf(house).style,
  }));
  const placed = cellsAt(step.placements);
  return {
    washes: [
      ...houses.map(({ cells, style }) => area(cells, size, `wash ${style}`)),
      area(cellsAt(step.cells), size, "wash role-base"),
      area(placed, size, "wash placed"),
    ],
    badges: [
      ...houses.map(({ cells, style }) => outline(cells, size, `house ${style}`)),
      ...drawLinks(step, geometry),
      ...step.candidates.flatMap((each) => mark(each, badgeOf(each))),
      ...step.eliminations.flatMap((each) => mark(each, REMOVED)),
      ...step.placements.flatMap((each) => mark(each, PLACED)),
      outline(placed, size, "placed"),
      ...drawSetTags(sets.map(cellsAt), size),
    ],
    top: step.eliminations.flatMap((each) => mark(each, STRIKE)),
  };
}

/**
 * Each cell of a set wears its letter on its top edge, beside those of any other set that it is in.
 *
 * @param {number[][]} sets
 * @param {number} size
 */
function drawSetTags(sets, size) {
  return [...new Set(sets.flat())].flatMap((cell) => {
    const { x, y } = cornerOf(cell, size);
    const owners = [...sets.keys()].filter((index) => sets[index].includes(cell));
    return owners.map((index, nth) => {
      const left = x + (UNIT - owners.length * TAG_SIDE) / 2 + nth * TAG_SIDE;
      const top = y - (2 * TAG_SIDE) / 3;
      const letter = { x: left + TAG_SIDE / 2, y: top + TAG_SIDE * (1 / 2 + BASELINE) };
      return svg(
        "g",
        { class: `tag ${badgeOf({ role: "group", group: index + 1 }).style}` },
        svg("rect", { x: left, y: top, width: TAG_SIDE, height: TAG_SIDE, rx: TAG_SIDE / 4 }),
        svg("text", { ...letter, "font-size": TAG_SIDE }, nameOfSet(index)),
      );
    });
  });
}
