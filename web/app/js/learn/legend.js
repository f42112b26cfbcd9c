/** The key to what a step draws on the board. */

/** @import { Badge } from "../board/step.js" */
/** @import { Lesson, Part } from "../engine/protocol.js" */
import { arrow, band } from "../board/links.js";
import { PLACED, REMOVED, STRIKE, badgeOf, drawBadge, nameOfSet } from "../board/step.js";
import { h, svg } from "../ui/dom.js";

/** @type {Record<string, string>} */
const ROLES = {
  base: "pattern",
  pivot: "key",
  fin: "extra",
  cover: "cover",
  on: "then true",
  off: "then false",
};

/** A sample is drawn about the origin, at the scale of the board. */
const SAMPLE_BADGE = { x: 0, y: 0, radius: 14 };
const [LEFT, MIDDLE, RIGHT] = [-30, 0, 30].map((x) => ({ x, y: 0, gap: 0 }));

/** @param {Lesson} lesson */
export function legend({ step, sets = [] }) {
  const { candidates, eliminations, placements, links } = step;
  /** @type {(part: Part) => string} */
  const nameOf = ({ role, group }) => {
    if (group === undefined) return ROLES[role] ?? role;
    return sets.length ? `set ${nameOfSet(group - 1)}` : `group ${group}`;
  };
  const parts = [...sets.map((_, index) => ({ role: "group", group: index + 1 })), ...candidates];
  const badges = new Map(parts.map((part) => [nameOf(part), badgeOf(part)]));
  const hasGroup = links.some(({ from, to }) => from.cells.length > 1 || to.cells.length > 1);
  return h(
    "ul",
    { class: "legend", "aria-label": "Key" },
    ...[...badges].map(([name, badge]) => badgeItem(name, badge)),
    placements.length > 0 && badgeItem("placed", PLACED),
    eliminations.length > 0 && badgeItem("removed", REMOVED, STRIKE),
    links.some(({ strong }) => strong) &&
      lineItem("if not this, then that", arrow(LEFT, RIGHT, true)),
    links.some(({ strong }) => !strong) &&
      lineItem("if this, then not that", arrow(LEFT, RIGHT, false)),
    hasGroup && lineItem("one of these", band([LEFT, RIGHT], MIDDLE)),
  );
}

/**
 * @param {string} label
 * @param {Badge[]} badges
 */
function badgeItem(label, ...badges) {
  const shapes = badges.map((badge) => drawBadge(badge, SAMPLE_BADGE));
  return h(
    "li",
    {},
    svg("svg", { viewBox: "-18 -18 36 36", "aria-hidden": true }, ...shapes),
    label,
  );
}

/**
 * @param {string} label
 * @param {SVGElement} line
 */
function lineItem(label, line) {
  return h("li", {}, svg("svg", { viewBox: "-36 -18 72 36", "aria-hidden": true }, line), label);
}
