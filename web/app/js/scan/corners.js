/** The whole picture, with a handle on each corner of the grid. */

/** @import { Corner } from "../engine/protocol.js" */
import { h, svg } from "../ui/dom.js";

/** An arrow key moves a corner by this share of the picture's longer side. */
const KEY_STEP = 0.005;
/** @type {Record<string, Corner | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Corners {
  #photo;
  #moved;
  #outline = svg("polygon");
  #handles = [0, 1, 2, 3].map((index) => this.#makeHandle(index));
  /** @type {Corner[]} */
  #corners = [];

  /**
   * @param {HTMLCanvasElement} photo
   * @param {(corners: Corner[]) => void} moved
   */
  constructor(photo, moved) {
    const { width, height } = photo;
    this.#photo = photo;
    this.#moved = moved;
    const lines = svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
      this.#outline,
    );
    photo.role = "img";
    photo.ariaLabel = "Your picture";
    this.element = h("div", { class: "corners" }, photo, lines, ...this.#handles);
    this.element.style.setProperty("--shape", String(width / height));
    const [x, y, reach] = [width / 2, height / 2, Math.min(width, height) * 0.35];
    this.show([
      [x - reach, y - reach],
      [x + reach, y - reach],
      [x + reach, y + reach],
      [x - reach, y + reach],
    ]);
  }

  /** @param {Corner[]} corners */
  show(corners) {
    const { width, height } = this.#photo;
    this.#corners = corners.map(([x, y]) => [
      Math.max(0, Math.min(width, x)),
      Math.max(0, Math.min(height, y)),
    ]);
    this.#outline.setAttribute("points", this.#corners.join(" "));
    this.#corners.forEach(([x, y], index) => {
      this.#handles[index].style.left = `${(100 * x) / width}%`;
      this.#handles[index].style.top = `${(100 * y) / height}%`;
    });
  }

  /** @param {number} index */
  #makeHandle(index) {
    const label = `Corner ${index + 1}: drag it, or use the arrow keys`;
    const handle = h("button", { type: "button", class: "handle", "aria-label": label });
    /** @type {(corner: Corner) => void} */
    const moveTo = (corner) =>
      this.show(this.#corners.map((old, at) => (at === index ? corner : old)));
    handle.onpointerdown = ({ pointerId }) => handle.setPointerCapture(pointerId);
    handle.onpointermove = ({ pointerId, clientX, clientY }) => {
      if (!handle.hasPointerCapture(pointerId)) return;
      const { left, top, width } = this.#photo.getBoundingClientRect();
      const scale = this.#photo.width / width;
      moveTo([(clientX - left) * scale, (clientY - top) * scale]);
    };
    handle.onpointerup = () => this.#moved(this.#corners);
    handle.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = KEY_STEP * Math.max(this.#photo.width, this.#photo.height);
      const [x, y] = this.#corners[index];
      moveTo([x + arrow[0] * step, y + arrow[1] * step]);
    };
    handle.onkeyup = ({ key }) => ARROWS[key] && this.#moved(this.#corners);
    return handle;
  }
}
