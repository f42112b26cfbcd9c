/** Paints the engine's figure of a board, knowing nothing of its rules. */

/** @import { Figure, FigureElement } from "../engine/protocol.js" */
import { svg } from "../ui/dom.js";
import { UNIT } from "./coordinates.js";
import { BASELINE } from "./symbols.js";

const BORDER_WIDTHS = { cell: 0.012, box: 0.05 };

/**
 * @param {Figure} figure
 * @param {FigureElement["layer"]} layer
 */
export function drawFigure({ elements, palette }, layer) {
  const shown = elements.filter((element) => element.layer === layer);
  const group = { class: `figure ${layer}`, transform: `scale(${UNIT})` };
  return svg("g", group, ...shown.map((element) => drawElement(element, palette)));
}

/**
 * The style sheet overrides the inks that depend on the theme, and the widths of borders.
 *
 * @param {FigureElement} element
 * @param {Figure["palette"]} palette
 */
function drawElement(element, palette) {
  const { fill, stroke, border, width, dashes } = element;
  const classes = [
    fill && `fill-${fill}`,
    stroke && `stroke-${stroke}`,
    border && `${border}-border`,
  ];
  const style = {
    class: classes.filter(Boolean).join(" "),
    fill: fill ? palette[fill] : "none",
    stroke: stroke && palette[stroke],
    "stroke-width": border ? BORDER_WIDTHS[border] : width,
    "stroke-dasharray": dashes?.join(" "),
  };
  if (element.circle) {
    const [cx, cy, r] = element.circle;
    return svg("circle", { ...style, cx, cy, r });
  }
  if (element.at) {
    const { at, size = 0, anchor, text } = element;
    const place = { x: at[0], y: at[1] + size * BASELINE, "text-anchor": anchor };
    return svg("text", { ...style, ...place, "font-size": size }, text);
  }
  return svg("path", { ...style, d: element.path });
}
