/** Writing share links, which the engine reads. The format is kept for good: see docs/app.md. */

/** @import { Credits, Geometry } from "../engine/protocol.js" */
import { writeLine } from "./line.js";
import { versionFor } from "./save.js";

export const SHARE_ROUTE = "#/share?";

/**
 * @param {number[]} givens
 * @param {Geometry} geometry
 * @param {Credits} credits
 */
export function writeLink(givens, { rules, constraints }, { title, author, rule_text }) {
  const fields = new URLSearchParams({ v: String(versionFor(rules)) });
  // The boxes lead the rules, and the size follows from the puzzle's length.
  const stated = {
    title,
    author,
    rules: rule_text,
    box: rules.box,
    regions: rules.regions,
    ...rules,
    size: undefined,
    grids: rules.grids?.join(","),
    constraints: constraints.join(","),
  };
  for (const [name, value] of Object.entries(stated)) {
    if (value) fields.set(name, typeof value === "string" ? value : "1");
  }
  // It comes last, so that a link that was cut short cannot lose a rule unnoticed.
  fields.set("puzzle", writeLine(givens));
  return SHARE_ROUTE + fields;
}
