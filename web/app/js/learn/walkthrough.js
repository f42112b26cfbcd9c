/** The whole solve, a step to a card. It leaves the player's game as it is. */

/** @import { Advice } from "../engine/protocol.js" */
/** @import { Card } from "./card.js" */
import { marksOf } from "../game/marks.js";
import { counted } from "../ui/words.js";
import { paragraph, tellStep } from "./text.js";

const BARE = { selected: [], shaded: [], clashes: [], wrong: [], highlight: 0, fixedNotes: true };

/**
 * @param {Advice} solve
 * @param {(card: Card) => void} show
 * @returns {Card}
 */
export function walkthroughCard(solve, show, at = 0) {
  const { frames, end } = solve;
  const last = frames.length;
  /** @type {(to: number) => void} */
  const go = (to) => show(walkthroughCard(solve, show, Math.max(0, Math.min(last, to))));
  const common = { pages: { at, last, go }, advance: () => go(at + 1), endsPlay: true };
  if (at === last) {
    const ending = end.notes.some(Boolean)
      ? "The techniques stall after"
      : "The puzzle is solved in";
    const body = [paragraph(`${ending} ${counted(last, "step")}.`)];
    return { ...common, title: "The end", body, scene: () => ({ ...BARE, marks: marksOf(end) }) };
  }
  const lesson = frames[at];
  const scene = () => ({ ...BARE, lesson, marks: marksOf(lesson) });
  return {
    ...common,
    title: lesson.title,
    aside: `Step ${at + 1} of ${last}`,
    body: tellStep(lesson),
    scene,
  };
}
