/** The screen on which a game is played. */

/** @import { Action, Command } from "./keys.js" */
import { Picture } from "../board/picture.js";
import { BoardView } from "../board/view.js";
import { ask, askOnce, engineEvents } from "../engine/engine.js";
import { Tutor } from "../learn/tutor.js";
import { showHelp } from "../screens/help.js";
import { openGame } from "../storage/library.js";
import { settings, settingsEvents } from "../storage/settings.js";
import { button, iconButton, topBar } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce, notify, report } from "../ui/notices.js";
import { clockTime, counted, describeGame, nameOfGame } from "../ui/words.js";
import { PlayerInput } from "./input.js";
import { commandOf, heldMode, isUnwantedRepeat } from "./keys.js";
import { showMenu } from "./menu.js";
import { Session } from "./session.js";
import { SumsView } from "./sums.js";
import { LARGEST_PLAIN_SIZE, createTools } from "./tools.js";

const TICK_MS = 250;

/**
 * @param {string} id
 * @param {AbortSignal} signal Fires when the player leaves.
 */
export async function playScreen(id, signal) {
  const slot = openGame(id);
  const { puzzle, practice, history } = slot.game;
  const [geometry, solution] = await Promise.all([
    askOnce("geometry", { rules: puzzle.rules }),
    ask("solve", { board: puzzle }, signal),
  ]);
  const session = new Session(slot, geometry, solution);
  session.catchUp();
  if (settings.fillNotes && history.last === 0 && !practice) await session.fillNotes();
  signal.throwIfAborted();
  return new PlayScreen(session, signal).element;
}

class PlayScreen {
  #session;
  #input;
  /** @type {Tutor} */
  #tutor;
  #board;
  #tools;
  #sums;
  #paper;
  #id;
  /** @type {boolean | undefined} */
  #isDrawnPaused;
  #time = h("span");
  #pause = h("button", { type: "button", class: "clock", click: () => this.#act("pause") });
  #resume = button("Resume", () => this.#act("pause"), { class: "button primary" });
  #veil = h("div", { class: "veil" }, h("p", {}, "Paused"), this.#resume);

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    const { geometry } = session;
    this.#session = session;
    this.#id = session.slot.id;
    this.#input = new PlayerInput(session, () => this.#tutor.lentNotes());
    this.#tutor = new Tutor(
      session,
      { changed: () => this.#draw(), lostFocus: () => this.#refocus() },
      signal,
    );
    this.#board = new BoardView(geometry, this.#input.selection, {
      selected: () => {
        this.#tutor.makeRoom();
        this.#draw();
      },
      released: () => {
        if (!this.#tutor.ownsBoard) this.#input.release();
        this.#draw();
      },
    });
    this.#tools = createTools(session, this.#input, (action) => this.#act(action));
    this.#sums = new SumsView(session);
    this.#paper = new Picture(geometry);
    this.element = this.#layOut();
    this.#listen(signal);
    this.#draw();
  }

  #layOut() {
    const { game, geometry } = this.#session;
    const [name, detail] = [nameOfGame(game), describeGame(game, geometry.kinds)];
    const rules = geometry.kinds.map((kind) => kind.sentence).join(" ");
    const help = () => this.#act("help");
    const zoom = iconButton(
      "zoom",
      "Zoom",
      () => (zoom.ariaPressed = String(this.#board.toggleZoom())),
    );
    zoom.ariaPressed = "false";
    const bar = topBar(
      h("span", {}, name, " ", h("small", {}, detail)),
      geometry.size > LARGEST_PLAIN_SIZE && zoom,
      rules && iconButton("help", "Rules", help),
      this.#pause,
      iconButton("menu", "Menu", () => showMenu(this.#session, this.#tutor)),
    );
    const stage = h("div", { class: "stage" }, this.#board.element, this.#veil);
    const side = h(
      "div",
      { class: "side" },
      rules &&
        h(
          "div",
          { class: "caption" },
          h("button", { type: "button", class: "rules", click: help }, h("span", {}, rules)),
          geometry.kinds.some((kind) => kind.needs_arithmetic) && this.#sums.element,
        ),
      h("div", { class: "controls" }, this.#tutor.element, this.#tools.element),
    );
    const paper = h(
      "div",
      { class: "paper" },
      h("h2", {}, name),
      h("p", {}, game.author ? `${detail} · by ${game.author}` : detail),
      rules && h("p", {}, rules),
      this.#paper.element,
    );
    return h("div", { class: "play game" }, bar, stage, side, paper);
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const session = this.#session;
    /** @type {(target: EventTarget, name: string, listener: () => void) => void} */
    const on = (target, name, listener) => target.addEventListener(name, listener, { signal });
    on(session, "move", () => this.#moved());
    on(session, "inspect", () => this.#inspected());
    on(engineEvents, "back", () => session.inspect());
    on(settingsEvents, "change", () => this.#draw());
    on(this.#tools.element, "click", () => this.#draw());
    on(window, "storage", () => this.#catchUp());
    on(window, "pagehide", () => session.rest());
    on(window, "blur", () => this.#hold(undefined));
    on(document, "visibilitychange", () => (document.hidden ? session.rest() : this.#catchUp()));
    addEventListener("keydown", (event) => this.#keyDown(event), { signal });
    addEventListener("keyup", (event) => this.#hold(heldMode(event)), { signal });
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(ticker);
      session.rest();
    });
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    this.#hold(heldMode(event));
    const command = commandOf(event, this.#session.geometry.digits);
    if (!command) return;
    event.preventDefault();
    if (isUnwantedRepeat(event, command)) return;
    if (this.#session.game.paused && command.kind !== "pause") return;
    if (!this.#tutor.takes(command)) this.#obey(command);
    this.#draw();
  }

  /** @param {PlayerInput["held"]} mode */
  #hold(mode) {
    this.#input.held = mode;
    this.#tools.draw();
  }

  /** @param {Command} command */
  #obey(command) {
    if (command.kind === "digit") this.#input.type(command.digit, command.mode);
    else if (command.kind === "mode") this.#input.mode = command.mode;
    else if (command.kind === "move") {
      this.#input.selection.move(command);
      this.#board.focus();
    } else this.#act(command.kind);
  }

  /** @param {Action} action */
  #act(action) {
    const [session, input] = [this.#session, this.#input];
    /** @type {(by: number) => void} */
    const travel = (by) => {
      session.goTo(session.game.history.at + by);
      announce(`Move ${session.game.history.at} of ${session.game.history.last}`);
    };
    const actions = {
      erase: () => input.erase(),
      undo: () => travel(-1),
      redo: () => travel(1),
      selectAll: () => input.selection.selectAll(),
      escape: () => input.clear(),
      nextMode: () => input.nextMode(),
      hint: () => this.#tutor.hint(),
      fill: () => session.fillNotes().then(() => announce("Notes filled"), report),
      pause: () => this.#togglePause(),
      help: () => showHelp(session.geometry.kinds, session.game),
    };
    actions[action]();
  }

  #togglePause() {
    this.#session.togglePause();
    this.#draw();
    if (this.#session.game.paused) this.#resume.focus();
    else this.#refocus();
  }

  #refocus() {
    if (this.#input.selection.cells.length) this.#board.focus({ preventScroll: true });
    else this.element.querySelector("h1")?.focus({ preventScroll: true });
  }

  #catchUp() {
    this.#session.catchUp();
    this.#draw();
  }

  #moved() {
    const { id } = this.#session.slot;
    if (id !== this.#id) {
      this.#id = id;
      history.replaceState(null, "", `#/game/${id}`);
      notify(
        "This game was changed in another tab. Both versions are kept among your saved games.",
      );
    }
    if (this.#session.game.solved) this.#input.clear();
    this.#draw();
  }

  #inspected() {
    const { clashes = [] } = this.#input.scene();
    if (clashes.includes(this.#input.selection.cursor))
      announce(`${counted(clashes.length, "cell")} clash`);
    this.#draw();
  }

  #tick() {
    const { game } = this.#session;
    this.#session.tick(!(game.paused || document.hidden || this.#tutor.ownsBoard));
    const time = settings.showTimer ? clockTime(game.seconds) : "";
    if (this.#time.textContent !== time) this.#time.textContent = time;
  }

  #drawPause() {
    const { paused, solved } = this.#session.game;
    this.#pause.disabled = solved;
    // A button that is redrawn between the press and the release would lose its click.
    if (paused === this.#isDrawnPaused) return;
    this.#isDrawnPaused = paused;
    const label = h("span", { class: "visually-hidden" }, paused ? "Paused" : "Pause");
    fill(this.#pause, label, this.#time, icon(paused ? "play" : "pause"));
    this.#veil.hidden = !paused;
    this.element.classList.toggle("paused", paused);
    for (const part of [this.#board, this.#tutor]) part.element.inert = paused;
  }

  #draw() {
    const { game } = this.#session;
    this.#board.draw({ ...this.#input.scene(), ...this.#tutor.scene() });
    this.#paper.draw({ givens: game.puzzle.givens });
    this.#tools.draw();
    this.#sums.draw(game.paused || this.#tutor.ownsBoard ? [] : this.#input.selection.cells);
    this.#drawPause();
    this.#tick();
    this.element.classList.toggle("solved", game.solved);
    this.element.classList.toggle("walking", this.#tutor.ownsBoard);
  }
}
