/**
 * The links of a chain. A group of candidates is joined by a band, and its links meet at a knot on
 * that band, since an arrow to one of its members would claim something false of that member.
 */

/** @import { Geometry, LinkEnd, Step } from "../engine/protocol.js" */
/** @import { Point } from "./coordinates.js" */
import { svg } from "../ui/dom.js";
import { UNIT, candidateSpot } from "./coordinates.js";

const KNOT_RADIUS = 7;
/** How far along its band a knot may lie from a member: between that note and the next cell's. */
const KNOT_DISTANCES = [UNIT / 2, UNIT / 3, (2 * UNIT) / 3];
/** An arrow stops this far from a candidate, to leave its ring clear. */
const CANDIDATE_GAP = 15;
const DEEPEST_BOW = 34;

/** @typedef {Point & { gap: number }} Tip */

/**
 * @param {Step} step
 * @param {Geometry} geometry
 */
export function drawLinks({ links, candidates, eliminations }, geometry) {
  /** @type {(end: LinkEnd) => Point[]} */
  const spotsOf = ({ cells, digit }) =>
    cells.map((cell) => candidateSpot({ ...cell, digit }, geometry));
  /** @type {Point[]} */
  const taken = [...candidates, ...eliminations].map((each) => candidateSpot(each, geometry));
  /** @type {Map<string, { spots: Point[], knot: Point }>} */
  const groups = new Map();

  /** @type {(end: LinkEnd, otherEnd: LinkEnd) => Tip} */
  const tipOf = (end, otherEnd) => {
    const spots = spotsOf(end);
    if (spots.length === 1) return { ...spots[0], gap: CANDIDATE_GAP };
    const key = JSON.stringify(end);
    const group = groups.get(key) ?? { spots, knot: placeKnot(spots, spotsOf(otherEnd)[0], taken) };
    groups.set(key, group);
    taken.push(group.knot);
    return { ...group.knot, gap: KNOT_RADIUS };
  };

  const arrows = links.map(({ from, to, strong }) =>
    arrow(tipOf(from, to), tipOf(to, from), strong),
  );
  return [...[...groups.values()].map(({ spots, knot }) => band(spots, knot)), ...arrows];
}

/**
 * The clear point of a band that is nearest to `towards`, or failing that the least crowded.
 *
 * @param {Point[]} spots
 * @param {Point} towards
 * @param {Point[]} taken
 */
function placeKnot(spots, towards, taken) {
  const choices = spots.slice(1).flatMap((spot, index) => {
    const previous = spots[index];
    return KNOT_DISTANCES.flatMap((far) => [
      along(previous, spot, far),
      along(spot, previous, far),
    ]);
  });
  /** @type {(point: Point) => number} */
  const room = (point) =>
    Math.min(CANDIDATE_GAP + KNOT_RADIUS, ...taken.map((other) => distance(point, other)));
  choices.sort((a, b) => room(b) - room(a) || distance(a, towards) - distance(b, towards));
  return choices[0];
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} length
 */
function along(from, to, length) {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * @param {Point[]} spots
 * @param {Point} knot
 */
export function band(spots, knot) {
  return svg(
    "g",
    { class: "band" },
    svg("polyline", { points: spots.map(({ x, y }) => `${x},${y}`).join(" ") }),
    svg("circle", { cx: knot.x, cy: knot.y, r: KNOT_RADIUS }),
  );
}

/**
 * A slight curve, so that links along one line do not hide each other.
 *
 * @param {Tip} from
 * @param {Tip} to
 * @param {boolean} isStrong
 */
export function arrow(from, to, isStrong) {
  /** @type {(rise: number, run: number) => number} */
  const degrees = (rise, run) => (Math.atan2(rise, run) * 180) / Math.PI;
  const length = distance(from, to);
  const [start, end] = [Math.min(from.gap, length / 3), length - Math.min(to.gap, length / 3)];
  const bow = Math.min(DEEPEST_BOW, length / 7);
  const angle = degrees(to.y - from.y, to.x - from.x);
  const head = `translate(${end} 0) rotate(${degrees(bow, end - length / 2)})`;
  return svg(
    "g",
    { class: "link", transform: `translate(${from.x} ${from.y}) rotate(${angle})` },
    svg("path", {
      d: `M${start} 0Q${length / 2} ${-bow} ${end} 0`,
      class: isStrong ? "strong" : "weak",
    }),
    length > UNIT / 2 && svg("path", { d: "M0 0l-13-6v12z", transform: head }),
  );
}
