/** The colours that a player can give to cells. Each has a texture too, for those who cannot tell them apart. */

import { svg } from "../ui/dom.js";

/** Strokes on a tile of 20 by 20. */
const TEXTURES = Object.entries({
  grey: "",
  red: "M0 20L20 0",
  orange: "M0 10h20",
  yellow: "M9 10h2",
  green: "M0 0l20 20",
  teal: "M10 0v20",
  blue: "M0 14l10-8 10 8",
  purple: "M6 10h8M10 6v8",
  pink: "M0 0l20 20M0 20L20 0",
});

export const COLOUR_NAMES = TEXTURES.map(([name]) => name);

/** The patterns that `colourPatch` refers to. The page needs them once. */
export function colourPatterns() {
  const patterns = TEXTURES.map(([name, d]) =>
    svg(
      "pattern",
      { id: `colour-${name}`, width: 20, height: 20, patternUnits: "userSpaceOnUse" },
      svg("rect", { width: 20, height: 20, class: `colour-${name}` }),
      d && svg("path", { d, class: "texture" }),
    ),
  );
  return svg("svg", { class: "visually-hidden", "aria-hidden": true }, ...patterns);
}

/**
 * @param {number} number From 1.
 * @param {{ x: number, y: number, width: number, height: number }} area
 */
export function colourPatch(number, area) {
  return svg("rect", { ...area, fill: `url(#colour-${COLOUR_NAMES[number - 1]})` });
}
