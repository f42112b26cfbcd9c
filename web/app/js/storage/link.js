/** Writing share links, which the engine reads. The format is kept for good: see docs/app.md. */

/** @import { Geometry } from "../engine/protocol.js" */
/** @import { Game } from "../game/game.js" */
import { writeLine } from "./line.js";

export const SHARE_ROUTE = "#/share?";
const VERSION = "1";

/**
 * @param {Game} game
 * @param {Geometry} geometry
 */
export function writeLink({ puzzle, title }, { rules, constraints }) {
  const fields = new URLSearchParams({ v: VERSION });
  if (title) fields.set("title", title);
  // The boxes lead, and the size follows from the puzzle's length.
  const stated = {
    box: rules.box,
    regions: rules.regions,
    ...rules,
    size: undefined,
    constraints: constraints.join(","),
  };
  for (const [name, value] of Object.entries(stated)) {
    if (value) fields.set(name, typeof value === "string" ? value : "1");
  }
  // It comes last, so that a link that was cut short cannot lose a rule unnoticed.
  fields.set("puzzle", writeLine(puzzle.givens));
  return SHARE_ROUTE + fields;
}
