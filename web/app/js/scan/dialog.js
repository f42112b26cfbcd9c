/** Checking what a picture was read as, before it goes on the board. */

/** @import { Corner, GreyPicture, ScannedGrid } from "../engine/protocol.js" */
import { LatestWork, ask, isCancellation } from "../engine/engine.js";
import { nameOfPlace, placeOf } from "../engine/protocol.js";
import { button } from "../ui/controls.js";
import { showDialog, whileWaiting } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { explain } from "../ui/notices.js";
import { list } from "../ui/words.js";
import { Corners } from "./corners.js";
import { decode, inGrey, paintSquare } from "./photo.js";
import { Reading } from "./reading.js";

/** More doubts than this are only marked, and not named. */
const MOST_NAMED = 6;

/**
 * @param {File} file
 * @param {(text: string) => void} use Takes the puzzle, once the player has accepted it.
 */
export async function scanPicture(file, use) {
  const opened = await whileWaiting("Opening the picture", async (signal) => {
    const photo = await decode(file);
    const picture = await inGrey(photo);
    signal.throwIfAborted();
    return { photo, picture };
  });
  if (opened) await new ScanDialog(opened.photo, opened.picture, use).read();
}

class ScanDialog {
  #picture;
  #corners;
  #work = new LatestWork();
  /** @type {ScannedGrid[]} */
  #grids = [];
  #shown = 0;
  #isAdjusting = false;
  /** Why there is no reading, or none yet. */
  #problem = "";
  #reading = new Reading(() => this.#draw());
  #canvas = h("canvas", { role: "img", "aria-label": "The grid, straightened" });
  #straightened = h("div", { class: "straightened" }, this.#canvas, this.#reading.overlay);
  #status = h("p", { role: "status" });
  #adjust = button("Move the corners", () => this.#toggleCorners());
  #next = button("Next grid", () => this.#show((this.#shown + 1) % this.#grids.length));
  #accept;

  /**
   * @param {HTMLCanvasElement} photo
   * @param {GreyPicture} picture
   * @param {(text: string) => void} use
   */
  constructor(photo, picture, use) {
    this.#picture = picture;
    this.#corners = new Corners(photo, (corners) => this.read(corners));
    const accept = () => {
      dialog.close();
      use(this.#reading.text);
    };
    this.#accept = button("Use this puzzle", accept, { class: "button primary" });
    const { cells, toggle } = this.#reading;
    const dialog = showDialog(
      "Check the reading",
      this.#status,
      h("div", { class: "scan" }, this.#corners.element, this.#straightened, cells),
      h("div", { class: "actions" }, toggle, this.#next, this.#adjust, this.#accept),
    );
    dialog.classList.add("wide");
    dialog.addEventListener("close", () => this.#work.cancel());
  }

  /** @param {Corner[]} [corners] Without them, the engine looks for the grids itself. */
  async read(corners) {
    this.#problem = "Reading…";
    this.#draw();
    try {
      const grids = await ask("scan", { picture: this.#picture, corners }, this.#work.restart());
      this.#problem = "";
      if (corners) this.#grids[this.#shown] = { ...grids[0], corners };
      else this.#grids = grids;
      this.#show(this.#shown);
    } catch (error) {
      if (isCancellation(error)) return;
      this.#problem = `${explain(error)} If it shows a classic Sudoku, drag the four handles onto its corners.`;
      this.#isAdjusting = true;
      this.#draw();
    }
  }

  /** @param {number} index */
  #show(index) {
    const grid = this.#grids[index];
    this.#shown = index;
    paintSquare(this.#canvas, grid.straightened);
    this.#corners.show(grid.corners);
    this.#reading.show(grid);
  }

  #toggleCorners() {
    this.#isAdjusting = !this.#isAdjusting;
    this.#draw();
  }

  #advice() {
    const names = [...this.#reading.doubts].map((cell) => nameOfPlace(placeOf(cell, 9)));
    if (names.length === 0)
      return "No cell is in doubt. Tap any that is wrong, and type its digit.";
    const check = `Check ${names.length > MOST_NAMED ? "the marked cells" : list(names)} against the picture.`;
    if (this.#grids[this.#shown].is_sound) return check;
    return `As it was read, this puzzle has no solution or several. ${check}`;
  }

  #draw() {
    const hasGrid = this.#grids.length > 0;
    const showsCorners = this.#isAdjusting || !hasGrid;
    this.#status.textContent = this.#problem || this.#advice();
    this.#corners.element.hidden = !showsCorners;
    this.#straightened.hidden = showsCorners;
    this.#reading.cells.hidden = this.#reading.toggle.hidden = this.#adjust.hidden = !hasGrid;
    this.#adjust.textContent = showsCorners ? "Straighten" : "Move the corners";
    this.#next.hidden = this.#grids.length < 2;
    this.#accept.disabled = !hasGrid;
  }
}
