/** The boards on offer. */

/** @import { RuleKind } from "../engine/protocol.js" */

export const SIZES = { 4: "4×4", 6: "6×6", 9: "9×9", 12: "12×12", 16: "16×16" };

/**
 * The labels of their chips.
 *
 * @param {RuleKind[]} kinds
 */
export function titlesOf(kinds) {
  return Object.fromEntries(kinds.map(({ name, title }) => [name, title]));
}
