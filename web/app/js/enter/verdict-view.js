/** The verdict on an entered puzzle, with the button that plays it or the changes that mend it. */

/** @import { CellFix, Clues } from "../engine/protocol.js" */
/** @import { Draft } from "./draft.js" */
import { nameOf } from "../board/symbols.js";
import { cellAt, nameOfPlace } from "../engine/protocol.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { cellsOfClue } from "./clue.js";

export class VerdictView {
  #draft;
  #redraw;
  #text = h("p", { role: "status", tabindex: 0 });
  #offers = h("div", { class: "fixes" });
  #play;
  /** @type {CellFix[]} */
  #fixes = [];
  /** Which of them is on offer. */
  #at = 0;
  /** @type {CellFix | undefined} */
  #drawn;

  /**
   * @param {Draft} draft
   * @param {{ play(): void, redraw(): void }} listener
   */
  constructor(draft, { play, redraw }) {
    this.#draft = draft;
    this.#redraw = redraw;
    this.#play = button("Play", play, { class: "button primary" });
    this.element = h("div", { class: "verdict" }, this.#text, this.#play, this.#offers);
  }

  get #suspects() {
    return this.#fixes.map((fix) => cellAt(fix, this.#draft.sheet.size));
  }

  /** @param {number} cell Its change goes on offer, if it has one. */
  turnTo(cell) {
    if (this.#suspects.includes(cell)) this.#at = this.#suspects.indexOf(cell);
  }

  /** Returns what the board is to mark. */
  draw() {
    const { verdict, remarks, doubt } = this.#draft;
    if (verdict.fixes !== this.#fixes) [this.#fixes, this.#at] = [verdict.fixes ?? [], 0];
    const fix = this.#fixes.at(this.#at);
    const text = [verdict.text, !verdict.isSound && doubt, fix && this.#describe(fix), ...remarks]
      .filter(Boolean)
      .join(" ");
    if (this.#text.textContent !== text) this.#text.textContent = text;
    this.#play.disabled = !verdict.isSound;
    this.#play.hidden = fix !== undefined;
    if (fix !== this.#drawn) this.#drawOffers(fix);
    const suspects = this.#suspects;
    const pointed = suspects.slice(this.#at, this.#at + 1);
    const clues = [
      ...this.#outlines(verdict.spare, "spare"),
      ...this.#outlines(verdict.conflict, "conflict"),
    ];
    return { clashes: verdict.clashes, suspects, pointed, clues };
  }

  /**
   * @param {Clues | undefined} clues
   * @param {"spare" | "conflict"} role
   */
  #outlines(clues, role) {
    const { givens = [], constraints = [] } = clues ?? {};
    const drawn = constraints.map((line) => cellsOfClue(line, this.#draft.sheet.size));
    return [...givens.map((cell) => [cell]), ...drawn].map((cells) => ({ cells, role }));
  }

  /** @param {CellFix} fix */
  #describe(fix) {
    const given = this.#draft.sheet.givens[cellAt(fix, this.#draft.sheet.size)];
    const place = nameOfPlace(fix);
    const doubt = given
      ? `The ${nameOf(given)} in ${place} may be wrong`
      : `A clue may be missing in ${place}`;
    return fix.restores_symmetry ? `${doubt}, which breaks the symmetry.` : `${doubt}.`;
  }

  /** @param {CellFix | undefined} fix */
  #drawOffers(fix) {
    this.#drawn = fix;
    if (!fix) return fill(this.#offers);
    const cell = this.#suspects[this.#at];
    const verb = this.#draft.sheet.givens[cell] ? "Make it" : "Add";
    const changes = fix.digits.map((digit) =>
      button(digit ? `${verb} ${nameOf(digit)}` : "Take it out", () =>
        this.#draft.write([cell], digit),
      ),
    );
    changes[0].classList.add("primary");
    const count = this.#fixes.length;
    const hadFocus = this.#offers.contains(document.activeElement);
    const next = button(`Next (${this.#at + 1} of ${count})`, () => {
      this.#at = (this.#at + 1) % count;
      this.#redraw();
    });
    fill(this.#offers, h("div", {}, ...changes), count > 1 && next);
    if (hadFocus) next.focus();
  }
}
