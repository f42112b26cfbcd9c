/** The card on which the tutor speaks. It shares its room with the keypad. */

/** @import { Scene } from "../board/picture.js" */
/** @import { BoardMarks } from "../game/marks.js" */
/** @import { Child } from "../ui/dom.js" */
import { button, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";

/**
 * @typedef {object} Card
 * @property {string} title
 * @property {string} [aside] A few words beside the title.
 * @property {Child[]} body
 * @property {[label: string, act: () => unknown][]} [actions] The last is the main one.
 * @property {() => void} [advance] What asking for a hint does meanwhile.
 * @property {() => Partial<Scene>} [scene] What the board shows meanwhile.
 * @property {() => boolean} [stillHolds] Whether it stays after a move. Most cards do not.
 * @property {() => BoardMarks} [lendNotes] The player's marks, with the notes that `scene` adds.
 * @property {boolean} [isLong]
 * @property {boolean} [endsPlay] The keypad is of no use meanwhile.
 * @property {{ at: number, last: number, go(to: number): void }} [pages] For a walkthrough.
 */

/** The least height at which a card is worth showing beside the keypad. */
const SHORT_CARD_PX = 140;
const LONG_CARD_PX = 260;
/** A button gives way to another at once, which the second half of a double tap must not press. */
const DOUBLE_TAP_MS = 400;

export class CardView {
  #title = h("h2");
  #body = h("div", { class: "card-text", tabindex: 0, role: "group", "aria-label": "Explanation" });
  #actions = h("div", { class: "actions" });
  #toKeypad = button("Keypad", () => this.fold(), { class: "button to-keypad" });
  #slider = h("input", { type: "range", min: 0, "aria-label": "Step" });
  #pager;
  #sheet;
  #listener;
  /** @type {Card | undefined} */
  #card;
  /** Whether the player has turned from the card to the board. */
  #isFolded = false;

  /** @param {{ close(): void, folded(): void }} listener */
  constructor(listener) {
    this.#listener = listener;
    /** @type {(by: number) => void} */
    const turn = (by) => this.#card?.pages?.go(this.#card.pages.at + by);
    this.#slider.addEventListener("input", () => this.#card?.pages?.go(this.#slider.valueAsNumber));
    this.#pager = h(
      "div",
      { class: "pager" },
      iconButton("back", "Previous step", () => turn(-1)),
      this.#slider,
      iconButton("next", "Next step", () => turn(1)),
    );
    const close = iconButton("close", "Close", listener.close);
    const parts = [this.#title, close, this.#body, this.#actions, this.#pager];
    this.#sheet = h("section", { class: "tutor", "aria-label": "Tutor" }, ...parts);
    this.element = h("div", { class: "card-room", "data-card": "none" }, this.#sheet);
    for (const control of [close, this.#actions]) {
      control.addEventListener("click", (event) => this.#ignoreSecondTap(event));
    }
    new ResizeObserver(() => this.#place()).observe(this.element);
  }

  /** The card's words, for a screen reader. */
  get text() {
    return `${this.#title.textContent}. ${this.#body.querySelector("p")?.textContent ?? ""}`;
  }

  /** Whether there is a card, but the keypad has taken its room. */
  get isPutAway() {
    return this.element.dataset.card === "away";
  }

  /** @param {Card | undefined} card */
  draw(card) {
    const focused = document.activeElement;
    const hadFocus = this.#actions.contains(focused);
    this.#card = card;
    this.#isFolded = false;
    this.#place();
    if (!card) return;
    const { title, aside, body, actions = [], pages } = card;
    const buttons = actions.map(([label, act]) => button(label, act));
    buttons.at(-1)?.classList.add("primary");
    fill(this.#title, title, " ", aside && h("small", {}, aside));
    fill(this.#body, ...body);
    fill(this.#actions, !card.endsPlay && this.#toKeypad, ...buttons);
    this.#body.scrollTop = 0;
    this.#pager.hidden = !pages;
    this.#slider.max = String(pages?.last ?? 0);
    this.#slider.value = String(pages?.at ?? 0);
    const coversFocus = this.element.dataset.card === "over" && focused?.closest(".tools");
    if (hadFocus || coversFocus) this.#focus();
  }

  /** Gives the keypad its room back. What the card draws on the board stays. */
  fold() {
    const hadFocus = this.#sheet.contains(document.activeElement);
    this.#isFolded = true;
    this.#place();
    if (hadFocus) this.#listener.folded();
  }

  #place() {
    this.element.dataset.card = this.#bestPlace();
  }

  #bestPlace() {
    const [card, room] = [this.#card, this.element.clientHeight];
    if (!card) return "none";
    if (card.endsPlay) return "over";
    if (room >= (card.isLong ? LONG_CARD_PX : SHORT_CARD_PX)) return "beside";
    if (!this.#isFolded) return "over";
    return room >= SHORT_CARD_PX ? "beside" : "away";
  }

  #focus() {
    const main = this.#actions.querySelector("button.primary");
    (main instanceof HTMLElement ? main : this.#body).focus({ preventScroll: true });
  }

  /** @param {Event} event */
  #ignoreSecondTap(event) {
    const isByKeyboard = event instanceof MouseEvent && event.detail === 0;
    if (isByKeyboard) return;
    this.element.classList.add("just-tapped");
    setTimeout(() => this.element.classList.remove("just-tapped"), DOUBLE_TAP_MS);
  }
}
