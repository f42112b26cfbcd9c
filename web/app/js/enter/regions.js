/** Painting the regions of a jigsaw, whose map has one character a cell. */

/** @import { Geometry } from "../engine/protocol.js" */
/** @import { BoardMarks } from "../game/marks.js" */
import { COLOUR_NAMES } from "../board/colours.js";
import { bit } from "../engine/protocol.js";
import { BLANK } from "../game/marks.js";
import { writeLine } from "../storage/line.js";

/**
 * Each cell's region, from 1. Without a whole map they are the boxes, or failing those the rows.
 *
 * @param {string} map
 * @param {Geometry} geometry
 */
export function regionsOf(map, { size, peers, houses }) {
  const labels = [...map.replace(/\s/g, "")];
  if (labels.length !== peers.length) {
    const boxes = houses.filter(({ kind }) => kind === "box");
    const parts = boxes.length ? boxes : houses.filter(({ kind }) => kind === "row");
    return peers.map((_, cell) => 1 + parts.findIndex(({ cells }) => cells.includes(cell)));
  }
  const painted = labels.map((label) => parseInt(label, 36));
  if (painted.every((region) => region >= 1 && region <= size)) return painted;
  const inOrder = [...new Set(labels)];
  return labels.map((label) => Math.min(size, 1 + inOrder.indexOf(label)));
}

/**
 * The map with `cells` in `region`. Its labels are the keypad's, so the engine's messages use them.
 *
 * @param {number[]} regions
 * @param {number[]} cells
 * @param {number} region
 */
export function paintRegion(regions, cells, region) {
  return writeLine(regions.map((old, cell) => (cells.includes(cell) ? region : old)));
}

/**
 * Shows each cell's region by its colour and number, even while they make no board.
 *
 * @param {number[]} regions
 * @returns {BoardMarks}
 */
export function marksOfRegions(regions) {
  return regions.map((region) => ({
    ...BLANK,
    corner: bit(region),
    colour: bit(1 + ((region - 1) % COLOUR_NAMES.length)),
  }));
}
