/** The boards on offer. */

/** @import { RuleKind } from "../engine/protocol.js" */

export const SIZES = { 4: "4×4", 6: "6×6", 9: "9×9", 12: "12×12", 16: "16×16" };

/** @typedef {Pick<RuleKind, "name" | "title" | "sentence" | "is_popular">} Offer */

/**
 * The labels of their chips, and the values of those that show without asking for more.
 *
 * @param {Offer[]} offers
 * @returns {[labels: Record<string, string>, shown: string[]]}
 */
export function chipsOf(offers) {
  return [
    Object.fromEntries(offers.map(({ name, title }) => [name, title])),
    offers.filter((offer) => offer.is_popular).map(({ name }) => name),
  ];
}
