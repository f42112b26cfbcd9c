/** The small controls that every screen shares. */

/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} label
 * @param {() => unknown} click
 * @param {Attributes} attributes
 */
export function button(label, click, attributes = {}) {
  return h(
    "button",
    { type: "button", class: "button", click: () => click(), ...attributes },
    label,
  );
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} click
 */
export function iconButton(name, label, click) {
  const names = { "aria-label": label, title: label };
  return h(
    "button",
    { type: "button", class: "icon-button", click: () => click(), ...names },
    icon(name),
  );
}

/** A group of radio buttons or check boxes that look like chips. */
export class Chips {
  #legend;
  #type;
  #changed;
  #row = h("div", { class: "chips" });

  /**
   * @param {string} legend
   * @param {"radio" | "checkbox"} type
   * @param {(chosen: string[]) => void} changed
   */
  constructor(legend, type, changed) {
    this.#legend = legend;
    this.#type = type;
    this.#changed = changed;
    this.element = h("fieldset", {}, h("legend", {}, legend), this.#row);
  }

  get inputs() {
    return [...this.#row.querySelectorAll("input")];
  }

  /**
   * @param {Record<string, string>} labels By value.
   * @param {string[]} shown The others show only while they are checked, or after "More".
   */
  offer(labels, shown = Object.keys(labels)) {
    const change = () =>
      this.#changed(this.inputs.filter(({ checked }) => checked).map(({ value }) => value));
    const chips = Object.entries(labels).map(([value, label]) => {
      const input = h("input", { type: this.#type, name: this.#legend, value, change });
      const kind = shown.includes(value) ? "chip" : "chip rare";
      return h("label", { class: kind }, input, h("span", {}, label));
    });
    const toggle = () => {
      const isOpen = this.#row.classList.toggle("all");
      more.textContent = isOpen ? "Fewer" : "More";
      more.ariaExpanded = String(isOpen);
    };
    const more = button("More", toggle, { class: "more", "aria-expanded": false });
    fill(this.#row, ...chips, shown.length < chips.length && more);
    return this;
  }

  /** @param {string[]} values */
  check(values) {
    for (const input of this.inputs) input.checked = values.includes(input.value);
    return this;
  }
}

/**
 * A button that opens a file.
 *
 * @param {string} label
 * @param {(file: File) => void} open
 * @param {string} [accept] The types of file to offer. For pictures, a phone offers its camera too.
 */
export function fileButton(label, open, accept) {
  const change = () => {
    const [file] = input.files ?? [];
    if (file) open(file);
    // Otherwise the same file could not be chosen twice in a row.
    input.value = "";
  };
  const input = h("input", { type: "file", accept, class: "visually-hidden", change });
  return h("label", { class: "button file" }, label, input);
}

/**
 * The bar at the top of every screen but the first.
 *
 * @param {Child} title
 * @param {Child[]} controls
 */
export function topBar(title, ...controls) {
  const home = h("a", { class: "icon-button", href: "#/", "aria-label": "Home" }, icon("back"));
  return h("header", { class: "bar" }, home, h("h1", { tabindex: -1 }, title), ...controls);
}
