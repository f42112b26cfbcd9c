/** Hints, walkthroughs, practice and praise: one card at a time. */

/** @import { Advice, Question, Step } from "../engine/protocol.js" */
/** @import { Command } from "../play/keys.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Card } from "./card.js" */
import { standIns } from "../board/symbols.js";
import { LatestWork, ask, askOnce } from "../engine/engine.js";
import { boardOf } from "../game/game.js";
import { PATIENCE_MS } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { announce, report } from "../ui/notices.js";
import { CardView } from "./card.js";
import { checkCard, restart } from "./going-back.js";
import { hintCard } from "./hint.js";
import { practiceState } from "./practice.js";
import { fullButWrongCard, practiceCard, solvedCard } from "./remarks.js";
import { walkthroughCard } from "./walkthrough.js";

export class Tutor {
  #session;
  #listener;
  #view = new CardView({ close: () => this.#close(), folded: () => this.#listener.lostFocus() });
  #work = new LatestWork();
  #isThinking = false;
  /** @type {Card | undefined} */
  #card;
  /** @type {{ title: string, goals: Step[] } | undefined} The technique being practised. */
  #practice;
  /** @type {ReturnType<typeof practiceState> | undefined} */
  #practiceState;
  /** How many steps of the solve the player has been shown. */
  #stepsSeen = 0;
  element = this.#view.element;

  /**
   * @param {Session} session
   * @param {{ changed(): void, lostFocus(): void }} listener
   * @param {AbortSignal} signal
   */
  constructor(session, listener, signal) {
    this.#session = session;
    this.#listener = listener;
    session.addEventListener("move", () => this.#moved(), { signal });
    signal.addEventListener("abort", () => this.#work.cancel());
    this.#card = this.#remark();
    this.#view.draw(this.#card);
    if (session.game.practice) this.#beginPractice(signal).catch(report);
  }

  /** Whether the board shows another position than the player's. */
  get ownsBoard() {
    return this.#card?.pages !== undefined;
  }

  scene() {
    return this.#card?.scene?.();
  }

  /** The player's marks with the notes that a hint shows, so that those can be taken out by hand. */
  lentNotes() {
    return this.#card?.lendNotes?.();
  }

  /** The player has turned to the board, and needs the keypad. */
  makeRoom() {
    this.#view.fold();
  }

  /**
   * Returns whether the key was for the tutor.
   *
   * @param {Command} command
   */
  takes(command) {
    const pages = this.#card?.pages;
    if (command.kind === "escape" && (this.#card || this.#isThinking)) this.#close();
    else if (!pages || ["hint", "pause", "help"].includes(command.kind)) return false;
    else if (command.kind === "move") pages.go(pages.at + command.down + command.right);
    return true;
  }

  /** Starts a hint, or takes the one that is showing a stage further. */
  hint() {
    const { game } = this.#session;
    if (this.#card?.advance) {
      return this.#view.isPutAway ? this.#show(this.#card) : this.#card.advance();
    }
    if (game.solved) return this.#show(this.#remark());
    const prefer = this.#practiceState === "searching" ? game.practice : undefined;
    this.#consult("hint", { board: boardOf(game), prefer }, (advice) => {
      this.#session.countHints(1);
      return hintCard(advice, this.#session, this.#show);
    });
  }

  /** @param {boolean} short Whether to take the path with the fewest hard steps. */
  walk(short = false) {
    this.#consult("explain", { board: this.#session.game.puzzle, short }, (solve) =>
      walkthroughCard(solve, this.#show),
    );
  }

  check() {
    this.#show(checkCard(this.#session, this.#show, true));
  }

  offerToGoBack() {
    this.#show(checkCard(this.#session, this.#show, false));
  }

  restart() {
    this.#show(restart(this.#session));
  }

  /**
   * @param {"hint" | "explain"} name
   * @param {Question} question
   * @param {(advice: Advice) => Card} present
   */
  async #consult(name, question, present) {
    if (this.#isThinking) return;
    this.#isThinking = true;
    const signal = this.#work.restart();
    /** @type {Card} */
    const thinking = {
      title: "Thinking",
      body: [h("progress", { "aria-label": "Thinking" })],
      actions: [["Cancel", () => this.#close()]],
    };
    const timer = setTimeout(() => signal.aborted || this.#draw(thinking), PATIENCE_MS);
    try {
      const symbols = standIns(this.#session.geometry.digits);
      const practice = this.#session.game.practice || undefined;
      this.#show(present(await ask(name, { ...question, symbols, practice }, signal)));
    } catch (error) {
      if (!signal.aborted) this.#close();
      report(error);
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {AbortSignal} signal */
  async #beginPractice(signal) {
    const { game } = this.#session;
    const board = boardOf(game, game.history.positions[0]);
    const goals = await ask("find", { board, technique: game.practice }, signal);
    const technique = (await askOnce("techniques", {})).find(({ name }) => name === game.practice);
    this.#practice = { title: technique?.title ?? game.practice, goals };
    this.#judgePractice();
    const isIdle = !this.#card && !this.#isThinking;
    if (isIdle && this.#practiceState === "searching") this.#show(this.#practiceCard());
  }

  #moved() {
    const before = this.#practiceState;
    this.#judgePractice();
    const remark = this.#remark();
    if (!remark && !this.#isThinking && this.#card?.stillHolds?.()) return;
    const isNews = this.#practiceState !== before;
    this.#show(remark ?? (isNews ? this.#practiceCard() : undefined));
  }

  #judgePractice() {
    const { game, geometry } = this.#session;
    if (!this.#practice) return;
    this.#practiceState = practiceState(this.#practice.goals, game.history, geometry.size);
  }

  /** @returns {Card | undefined} */
  #practiceCard() {
    const state = this.#practiceState;
    if (!this.#practice || !state) return undefined;
    const stillHolds = () => state === "searching" && this.#practiceState === state;
    return { ...practiceCard(state, this.#practice, this.#session), stillHolds };
  }

  /** @returns {Card | undefined} */
  #remark() {
    const { game } = this.#session;
    if (game.solved) return solvedCard(this.#session, () => this.walk());
    return this.#session.openCells().length ? undefined : fullButWrongCard(() => this.check());
  }

  /** The walk through a solved game leads back to the win. */
  #close() {
    const isWalkingSolved = this.#session.game.solved && this.ownsBoard;
    this.#show(isWalkingSolved ? this.#remark() : undefined);
  }

  /** @param {Card | undefined} card It replaces any work that is under way. */
  #show = (card) => {
    this.#work.cancel();
    this.#isThinking = false;
    if (card?.pages) this.#countStepsSeen(card.pages);
    this.#draw(card);
  };

  /**
   * A page of the solve gives away its own step and all before it, and each counts as a hint.
   *
   * @param {{ at: number, last: number }} pages
   */
  #countStepsSeen({ at, last }) {
    const seen = Math.max(this.#stepsSeen, Math.min(at + 1, last));
    this.#session.countHints(seen - this.#stepsSeen);
    this.#stepsSeen = seen;
  }

  /** @param {Card | undefined} card */
  #draw(card) {
    const losesFocus = !card && this.element.contains(document.activeElement);
    const isNews = card && (card.title !== this.#card?.title || card.aside !== this.#card?.aside);
    this.#card = card;
    this.#view.draw(card);
    this.#listener.changed();
    // It waits for the move that caused it to be announced, so that it is the last word.
    if (isNews) queueMicrotask(() => announce(this.#view.text));
    if (losesFocus) this.#listener.lostFocus();
  }
}
