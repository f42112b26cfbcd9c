/** How a game looks in a list. */

/** @import { Game } from "../game/game.js" */
import { Picture } from "../board/picture.js";
import { askOnce } from "../engine/engine.js";
import { shownDigits } from "../game/game.js";
import { BLANK } from "../game/marks.js";
import { fill, h } from "../ui/dom.js";
import { clockTime, describeGame } from "../ui/words.js";

/**
 * @param {Game} game
 * @param {number} holes How many cells lie between overlapping grids.
 */
export function describeProgress(game, holes = 0) {
  const left = shownDigits(game).filter((digit) => !digit).length - holes;
  const time = clockTime(game.seconds);
  return game.solved ? `Solved in ${time}` : `${left} to go · ${time}`;
}

/**
 * A small picture of the game, the line that names its board, and its progress. All need the
 * engine, and are completed once they come into view, since a list may hold hundreds.
 *
 * @param {Game} game
 */
export function preview(game) {
  const thumbnail = h("span", { class: "thumbnail" });
  const detail = document.createTextNode(describeGame(game));
  const progress = document.createTextNode(game.puzzle.rules.grids ? "" : describeProgress(game));
  const complete = async () => {
    const { rules, givens } = game.puzzle;
    const geometry = await askOnce("geometry", { rules });
    const marks = game.history.marks.map(({ digit }) => ({ ...BLANK, digit }));
    fill(thumbnail, new Picture(geometry).draw({ givens, marks }).element);
    detail.data = describeGame(game, geometry.kinds);
    progress.data = describeProgress(game, geometry.holes.length);
  };
  const watcher = new IntersectionObserver(
    (sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      // Opening the game will say what is wrong with it.
      complete().catch(() => {});
    },
    { rootMargin: "100%" },
  );
  watcher.observe(thumbnail);
  return { thumbnail, detail, progress };
}
