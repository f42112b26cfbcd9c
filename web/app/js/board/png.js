/** A puzzle as a picture file, in the colours that it has on paper. */

/** @import { Geometry } from "../engine/protocol.js" */
import { h, svg } from "../ui/dom.js";
import { drawCell } from "./cell.js";
import { cornerOf } from "./coordinates.js";
import { drawFigure } from "./figure.js";
import { lookOfCell, viewBoxOf } from "./picture.js";

const SIDE_PX = 1500;
/** The white edge, in the units of the drawing. */
const RIM = 25;

/**
 * @param {number[]} givens
 * @param {Geometry} geometry
 * @returns {Promise<Blob>}
 */
export async function drawPng(givens, geometry) {
  const image = new Image();
  const text = new XMLSerializer().serializeToString(drawAlone(givens, geometry));
  image.src = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = h("canvas", { width: SIDE_PX, height: SIDE_PX });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "white";
  context.fillRect(0, 0, SIDE_PX, SIDE_PX);
  context.drawImage(image, 0, 0);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the picture is too large")))),
  );
}

/**
 * An image has no style sheet, so this states all that it needs.
 *
 * @param {number[]} givens
 * @param {Geometry} geometry
 */
function drawAlone(givens, geometry) {
  const { figure, size, digits } = geometry;
  const cells = givens.map((_, cell) => {
    const { x, y } = cornerOf(cell, size);
    const look = lookOfCell({ givens }, cell);
    return svg("g", { transform: `translate(${x} ${y})` }, ...drawCell(look, digits));
  });
  const style = {
    viewBox: viewBoxOf(geometry, RIM),
    width: SIDE_PX,
    height: SIDE_PX,
    "font-family": "Inter, system-ui, sans-serif",
    "text-anchor": "middle",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  const layers = /** @type {const} */ (["ground", "under", "grid", "over"]);
  return svg("svg", style, ...layers.map((layer) => drawFigure(figure, layer)), ...cells);
}
