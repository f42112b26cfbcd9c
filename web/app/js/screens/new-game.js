/** The form that starts a new game. It remembers the last choice. */

/** @import { Recipe } from "../engine/protocol.js" */
/** @import { Offer } from "./variants.js" */
import { LatestWork, Refusal, ask, askOnce, engineEvents } from "../engine/engine.js";
import { LEVELS } from "../game/game.js";
import { startNew } from "../game/start.js";
import { changeSettings, settings } from "../storage/settings.js";
import { Chips, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain, report } from "../ui/notices.js";
import { capital } from "../ui/words.js";
import { launch } from "./launch.js";
import { SIZES, chipsOf } from "./variants.js";

/** @typedef {Offer & { kinds: string[] }} Variant */

/** @type {Variant} */
const CLASSIC = {
  name: "classic",
  title: "Classic",
  sentence: "No digit repeats in a row, a column or a box.",
  is_popular: true,
  kinds: [],
};
/** @type {Variant} It is a puzzle of its own, which the engine knows as two rules. */
const FUTOSHIKI = {
  name: "futoshiki",
  title: "Futoshiki",
  sentence: "There are no boxes, and each sign points to the lower of its two digits.",
  is_popular: true,
  kinds: ["inequality", "no-boxes"],
};
/** @type {Record<string, string>} Names that stored settings may still hold. */
const RENAMED = { latin: "no-boxes" };
/** @type {Record<string, string>} */
const DEMANDS = {
  beginner: "Plenty of clues, and scanning is enough.",
  easy: "Singles only: no notes needed.",
  medium: "Digits locked to a line or a box.",
  hard: "Pairs and triples.",
  expert: "Fish, wings and other patterns.",
  master: "Chains.",
  extreme: "More than chains can do.",
};

/** @returns {Promise<Variant[]>} */
async function variantsOnOffer() {
  // Grids other than a samurai's need places, which only a setter can give.
  const kinds = (await askOnce("variants", {})).filter(({ name }) => name !== "multi-grid");
  const variants = [CLASSIC, ...kinds.map((kind) => ({ ...kind, kinds: [kind.name] })), FUTOSHIKI];
  return variants.sort((one, other) => Number(other.is_popular) - Number(one.is_popular));
}

export class NewGameForm {
  /** The level stays as the player chose it, even while the board has no such puzzles. */
  #choice = {
    level: settings.level,
    size: settings.size,
    variant: RENAMED[settings.variant] ?? settings.variant,
  };
  #lookup = new LatestWork();
  #levels = new Chips("Level", "radio", ([level]) => this.#choose({ level }));
  #sizes = new Chips("Size", "radio", ([size]) => this.#choose({ size }));
  #variants = new Chips("Variant", "radio", ([variant]) => this.#choose({ variant }));
  #demand = h("p", { class: "quiet", role: "status" });
  #rule = h("p", { class: "quiet" });
  #start = button("Start", () => this.#launch(), { class: "button primary wide" });

  /** @param {AbortSignal} signal Fires when the player leaves. */
  constructor(signal) {
    const { level, size } = this.#choice;
    this.#levels.offer(Object.fromEntries(LEVELS.map((name) => [name, capital(name)])));
    this.#levels.check([level]).element.append(this.#demand);
    this.#sizes.offer(SIZES).check([size]);
    this.#variants.element.append(this.#rule);
    const groups = [this.#levels, this.#sizes, this.#variants].map(({ element }) => element);
    const heading = h("h2", {}, "New game");
    this.element = h("section", { class: "panel new-game" }, heading, ...groups, this.#start);
    engineEvents.addEventListener("back", () => this.#choose({}), { signal });
    signal.addEventListener("abort", () => this.#lookup.cancel());
    this.#choose({});
  }

  /** @param {{ level?: string, size?: string, variant?: string }} change */
  async #choose(change) {
    Object.assign(this.#choice, change);
    try {
      await this.#settle(this.#lookup.restart());
    } catch (error) {
      if (!(error instanceof Refusal)) return report(error);
      this.#offerLevels([], explain(error));
    }
  }

  #launch() {
    launch(async (signal) => {
      const recipe = await this.#settle(signal);
      changeSettings(this.#choice);
      return recipe.level ? startNew(recipe, signal) : "";
    });
  }

  /**
   * Shows what the choice comes to: small boards have no hard puzzles, and the engine knows which.
   *
   * @param {AbortSignal} signal
   * @returns {Promise<Recipe>}
   */
  async #settle(signal) {
    const { size, variant } = this.#choice;
    const offered = await variantsOnOffer();
    if (!this.#variants.inputs.length) this.#variants.offer(...chipsOf(offered));
    const chosen = offered.find(({ name }) => name === variant) ?? CLASSIC;
    this.#variants.check([chosen.name]);
    this.#rule.textContent = chosen.sentence;

    const recipe = await ask("recipe", { size: Number(size), kinds: chosen.kinds }, signal);
    const hasOwnSize = recipe.rules.grids !== undefined;
    for (const input of this.#sizes.inputs) input.disabled = hasOwnSize;
    const possible = await ask("levels", { recipe }, signal);
    const board = hasOwnSize ? chosen.title : `${size}×${size} ${chosen.title}`;
    const level = this.#offerLevels(possible, `There are no ${board} puzzles.`);
    if (level && level !== this.#choice.level) {
      const missing = capital(this.#choice.level);
      this.#warn(`${board} has no ${missing} puzzles, so this one will be ${capital(level)}.`);
    }
    return { ...recipe, level };
  }

  /**
   * Returns the level that is nearest to the chosen one without being harder.
   *
   * @param {string[]} possible
   * @param {string} ifNone
   */
  #offerLevels(possible, ifNone) {
    const chosen = LEVELS.indexOf(this.#choice.level);
    const level = possible.findLast((name) => LEVELS.indexOf(name) <= chosen) ?? possible.at(0);
    for (const input of this.#levels.inputs) input.disabled = !possible.includes(input.value);
    this.#levels.check(level ? [level] : []);
    this.#start.disabled = !level;
    this.#demand.classList.remove("warning");
    if (level) this.#demand.textContent = DEMANDS[level];
    else this.#warn(ifNone);
    return level;
  }

  /** @param {string} text */
  #warn(text) {
    this.#demand.textContent = text;
    this.#demand.classList.add("warning");
  }
}
