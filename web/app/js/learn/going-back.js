/** The cards that take back many moves at once. Each says how many, before and after. */

/** @import { BoardMarks } from "../game/marks.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Card } from "./card.js" */
import { counted } from "../ui/words.js";
import { paragraph } from "./text.js";

/**
 * The action that goes back to the latest position that `isWanted`, if there was one.
 *
 * @param {Session} session
 * @param {(marks: BoardMarks) => boolean} isWanted
 * @param {(card: Card) => void} show
 * @returns {NonNullable<Card["actions"]>}
 */
export function goBackActions(session, isWanted, show) {
  const { positions, at } = session.game.history;
  const earlier = positions.slice(0, at).findLastIndex(isWanted);
  if (earlier < 0) return [];
  const moves = counted(at - earlier, "move");
  const goBack = () => {
    session.goTo(earlier);
    show({
      title: `Went back ${moves}`,
      body: [paragraph("Until you make another move, you can go forward again.")],
      actions: [["Go forward again", () => session.goTo(at)]],
    });
  };
  return [[`Go back ${moves}`, goBack]];
}

/**
 * @param {Session} session
 * @param {(card: Card) => void} show
 * @param {boolean} revealsCells
 * @returns {Card}
 */
export function checkCard(session, show, revealsCells) {
  const wrong = session.wrongCells();
  if (!wrong.length)
    return { title: "So far, so good", body: [paragraph("Every digit is right.")] };
  const actions = goBackActions(session, (marks) => !session.wrongCells(marks).length, show);
  const isShown = revealsCells || actions.length === 0;
  const sentences = [
    isShown && "Each is struck through on the board.",
    actions.length > 0 && "Going back undoes every move since the first, right or wrong.",
  ];
  return {
    title: counted(wrong.length, "wrong digit"),
    body: [paragraph(sentences.filter(Boolean).join(" "))],
    scene: () => (isShown ? { wrong } : {}),
    actions,
  };
}

/**
 * Clears the board as one more move, which can be undone.
 *
 * @param {Session} session
 * @returns {Card}
 */
export function restart(session) {
  const { at } = session.game.history;
  session.restart();
  if (session.game.history.at === at) {
    return { title: "Nothing to clear", body: [paragraph("The board is as it began.")] };
  }
  return {
    title: "Restarted",
    body: [paragraph("The board is as it began. Undo brings back all that you had written.")],
    actions: [["Bring it back", () => session.goTo(at)]],
  };
}
