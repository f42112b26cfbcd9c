/** What the tutor says of a position unasked. */

/** @import { Step } from "../engine/protocol.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Card } from "./card.js" */
/** @import { practiceState } from "./practice.js" */
import { startPractice } from "../game/start.js";
import { launch } from "../screens/launch.js";
import { clockTime, counted } from "../ui/words.js";
import { SUMMARIES } from "./summaries.js";
import { paragraph } from "./text.js";

/**
 * @param {Session} session
 * @param {() => void} walk
 * @returns {Card}
 */
export function solvedCard({ game }, walk) {
  const help = game.hints ? counted(game.hints, "hint") : "no hints";
  return {
    title: "Solved!",
    body: [paragraph(`You finished in ${clockTime(game.seconds)}, with ${help}.`)],
    endsPlay: true,
    actions: [
      ["Step through it", walk],
      ["New game", () => (location.hash = "#/")],
    ],
  };
}

/**
 * @param {() => void} check
 * @returns {Card}
 */
export function fullButWrongCard(check) {
  return {
    title: "Not solved yet",
    body: [paragraph("Every cell is filled, but some digits are wrong.")],
    actions: [["Show which", check]],
  };
}

/**
 * @param {ReturnType<typeof practiceState>} state
 * @param {{ title: string, goals: Step[] }} technique
 * @param {Session} session
 * @returns {Card}
 */
export function practiceCard(state, { title, goals }, session) {
  const { practice, hints } = session.game;
  if (state === "found") {
    const another = () => launch((signal) => startPractice({ name: practice, title }, signal));
    return {
      title: hints ? "That is the step" : "Well spotted",
      body: [paragraph(`That is what the ${title} gives. Play on, or try another.`)],
      actions: [["Another", another]],
    };
  }
  const task = goals.some((step) => step.eliminations.length)
    ? "In Centre mode, take out the notes that it rules out."
    : "Write the digit that it gives.";
  if (state === "searching") {
    return { title: `Find the ${title}`, body: [paragraph(`${SUMMARIES[practice]} ${task}`)] };
  }
  return {
    title: `That is not the ${title}`,
    body: [paragraph(`Your move may be right, but it is not what the technique gives. ${task}`)],
    actions: [["Back to the start", () => session.goTo(0)]],
  };
}
