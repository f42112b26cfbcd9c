/** The line that does a player's arithmetic: the sum of the selection, and its cage's combinations. */

/** @import { Sums } from "../engine/protocol.js" */
/** @import { Session } from "./session.js" */
import { nameOf } from "../board/symbols.js";
import { LatestWork, ask } from "../engine/engine.js";
import { boardOf } from "../game/game.js";
import { settings } from "../storage/settings.js";
import { fill, h } from "../ui/dom.js";
import { report } from "../ui/notices.js";

export class SumsView {
  #session;
  #work = new LatestWork();
  /** What it last asked about. */
  #asked = "";
  element = h("p", { class: "sums", role: "status" });

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {number[]} selected */
  draw(selected) {
    const { game, geometry } = this.#session;
    const isWanted = settings.showSums && geometry.kinds.some((kind) => kind.needs_arithmetic);
    const request = isWanted && selected.length > 0 && { board: boardOf(game), cells: selected };
    const asked = JSON.stringify([request, settings.symbols]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    const signal = this.#work.restart();
    if (!request) return fill(this.element);
    ask("sums", request, signal).then(
      (sums) => fill(this.element, ...describe(sums, selected.length)),
      report,
    );
  }
}

/**
 * @param {Sums} sums
 * @param {number} count How many cells are selected.
 */
function describe({ least, most, combinations }, count) {
  const isOneCharacter = ["digits", "letters"].includes(settings.symbols);
  const choices = combinations?.map((digits) => digits.map(nameOf).join(isOneCharacter ? "" : "+"));
  return [
    count > 1 && h("strong", {}, least === most ? `Sum ${least} ` : `Sum ${least} to ${most} `),
    choices && (choices.length ? `Cage: ${choices.join(", ")}` : "No digits can fill this cage"),
  ];
}
