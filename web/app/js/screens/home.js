/** The first screen. */

/** @import { Game } from "../game/game.js" */
/** @import { IconName } from "../ui/icons.js" */
import { daily, startDaily } from "../game/start.js";
import { findGame, listGames } from "../storage/library.js";
import { libraryEvents } from "../storage/slot.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { capital, nameOfGame } from "../ui/words.js";
import { showHelp } from "./help.js";
import { launch } from "./launch.js";
import { NewGameForm } from "./new-game.js";
import { describeProgress, preview } from "./preview.js";
import { savedGames } from "./saved-games.js";
import { showSettings } from "./settings.js";

const DAY_CHECK_MS = 2000;

/** @param {AbortSignal} signal Fires when the player leaves. */
export function homeScreen(signal) {
  const [latest, saved] = [h("div", { class: "latest" }), h("div", { class: "older" })];
  const drawGames = () => {
    const games = listGames();
    const open = games.find(({ game }) => game && !game.solved);
    fill(latest, open?.game && continueCard(open.id, open.game));
    fill(saved, savedGames(games));
  };
  drawGames();
  libraryEvents.addEventListener("change", drawGames, { signal });
  addEventListener("storage", drawGames, { signal });

  const ways = h(
    "nav",
    { class: "ways", "aria-label": "More ways to play" },
    dailyTile(signal),
    h(
      "a",
      { href: "#/enter", class: "panel way" },
      ...way("paste", "Enter a puzzle", "Type or paste one, or set your own"),
    ),
    h(
      "a",
      { href: "#/practise", class: "panel way" },
      ...way("learn", "Practise a technique", "From singles to forcing nets"),
    ),
  );
  const header = h(
    "header",
    { class: "bar brand" },
    h("img", { src: "icons/icon.svg", alt: "", width: 36, height: 36 }),
    h("h1", { tabindex: -1 }, "Ninefold"),
    iconButton("help", "Rules and keys", () => showHelp()),
    iconButton("settings", "Settings", showSettings),
  );
  return h(
    "div",
    { class: "page home" },
    header,
    latest,
    ways,
    new NewGameForm(signal).element,
    saved,
  );
}

/**
 * @param {IconName} name
 * @param {string} title
 * @param {string} detail
 */
function way(name, title, detail) {
  return [icon(name), h("span", {}, h("strong", {}, title), h("small", {}, detail)), icon("next")];
}

/**
 * It changes at midnight.
 *
 * @param {AbortSignal} signal
 */
function dailyTile(signal) {
  const tile = h("button", {
    type: "button",
    class: "panel way daily",
    click: () => launch(startDaily),
  });
  let drawn = "";
  const draw = () => {
    const { id, level, day } = daily();
    const game = findGame(id)?.game;
    const detail = `${day} · ${game ? describeProgress(game) : capital(level)}`;
    if (detail !== drawn) fill(tile, ...way("calendar", "Puzzle of the day", detail));
    drawn = detail;
  };
  draw();
  // A timer set for midnight would not count the time that the device was asleep.
  const ticker = setInterval(draw, DAY_CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(ticker));
  return tile;
}

/**
 * @param {string} id
 * @param {Game} game
 */
function continueCard(id, game) {
  const { thumbnail, detail, progress } = preview(game);
  const text = h(
    "span",
    {},
    h("strong", {}, "Continue"),
    h("small", {}, `${nameOfGame(game)} · `, detail),
    h("small", {}, progress),
  );
  return h(
    "a",
    { href: `#/game/${id}`, class: "panel way continue" },
    thumbnail,
    text,
    icon("next"),
  );
}
