/**
 * A hint in three stages: what to look for, where it is, and the whole of it. A step stays until it
 * has been carried out, by its button or by hand.
 */

/** @import { Advice, Geometry, Mistake, Progress, Step, StepOnBoard } from "../engine/protocol.js" */
/** @import { BoardMarks } from "../game/marks.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Card } from "./card.js" */
import { bit, cellAt, findHouse, nameOfPlace } from "../engine/protocol.js";
import { BLANK, edit, keepNotes } from "../game/marks.js";
import { h } from "../ui/dom.js";
import { counted, list } from "../ui/words.js";
import { goBackActions } from "./going-back.js";
import { SUMMARIES } from "./summaries.js";
import { paragraph, tellStep } from "./text.js";

/**
 * The first card, which leads on to the others.
 *
 * @param {Advice} advice
 * @param {Session} session
 * @param {(card: Card) => void} show
 * @returns {Card}
 */
export function hintCard({ mistakes, frames, end }, session, show) {
  if (!mistakes.length && !frames.length) return stuckCard(session);
  const stages = mistakes.length
    ? mistakeStages(mistakes, session, show)
    : stepStages(frames[0], end, session);
  stages.forEach((card, index) => {
    card.aside = `Hint ${index + 1} of ${stages.length}`;
    card.actions ??= [[index ? "Show me" : "Show where", () => show(stages[index + 1])]];
    card.advance = card.actions.at(-1)?.[1];
  });
  return stages[0];
}

/**
 * @param {Session} session
 * @returns {Card}
 */
function stuckCard(session) {
  const [cell] = session.openCells();
  return {
    title: "No step found",
    body: [paragraph("The techniques find no step from here. A revealed digit may open one.")],
    scene: () => ({ pointed: [cell] }),
    actions: [["Reveal this cell", () => session.write([cell], "digit", session.solution[cell])]],
  };
}

/**
 * @param {Mistake[]} mistakes
 * @param {Session} session
 * @param {(card: Card) => void} show
 * @returns {Card[]}
 */
function mistakeStages(mistakes, session, show) {
  const [mistake] = mistakes;
  const cell = cellAt(mistake, session.geometry.size);
  const isEntry = mistake.kind === "wrong-entry";
  const count = mistakes.filter(({ kind }) => kind === mistake.kind).length;
  const what = isEntry
    ? `The board has ${counted(count, "wrong digit")}.`
    : `The centre notes of ${counted(count, "cell")} leave out the right digit.`;
  const title = isEntry ? "A wrong digit" : "A missing note";
  const addNote = () =>
    session.play(
      edit(session.marks, [cell], ({ centre }) => ({ centre: centre | bit(mistake.digit) })),
    );
  /** @type {Card["actions"]} */
  const actions = isEntry
    ? [
        ...goBackActions(session, (marks) => marks[cell].digit !== mistake.digit, show),
        ["Erase it", () => session.erase([cell], "digit")],
      ]
    : [["Add the note", addNote]];
  return [
    { title, body: [paragraph(what)] },
    {
      title,
      body: [paragraph(`Look at row ${mistake.row}, column ${mistake.col}.`)],
      scene: () => ({ pointed: [cell] }),
    },
    {
      title,
      body: [paragraph(mistake.text)],
      scene: () => ({ pointed: [cell], wrong: isEntry ? [cell] : [] }),
      actions,
    },
  ];
}

/**
 * @param {StepOnBoard} found
 * @param {Progress} end
 * @param {Session} session
 * @returns {Card[]}
 */
function stepStages(found, end, session) {
  const { title, step, entries, notes } = found;
  const { size } = session.geometry;
  const { cells, names } = whereabouts(step, session.geometry);
  const stillHolds = () =>
    entries.every((digit, cell) => !digit || session.marks[cell].digit === digit) &&
    !isCarriedOut(step, session.marks, size);
  const byHand = step.eliminations.length
    ? "To do it yourself, take out the struck notes in Centre mode."
    : "To do it yourself, write the ringed digit.";
  const plain = { fixedNotes: true, shaded: [], highlight: 0 };
  return [
    { title, stillHolds, body: [paragraph(SUMMARIES[step.technique])] },
    {
      title,
      stillHolds,
      body: [paragraph(`Look at ${list(names)}.`)],
      scene: () => ({ pointed: cells, shaded: [] }),
    },
    {
      title,
      stillHolds,
      isLong: true,
      body: [...tellStep(found), h("p", { class: "quiet" }, byHand)],
      scene: () => ({ ...plain, lesson: found, marks: marksToShow(found, session.marks, size) }),
      lendNotes: isSingle(step) ? undefined : () => withCandidates(session.marks, notes),
      actions: [["Apply", () => session.play(applied(step, end, session.marks, size))]],
    },
  ];
}

/**
 * The houses of a pattern, and those of its cells that lie outside them.
 *
 * @param {Step} step
 * @param {Geometry} geometry
 */
function whereabouts(step, geometry) {
  const marked = step.houses.filter(({ role }) => role !== "cover");
  const houses = marked.flatMap((house) => findHouse(house, geometry) ?? []);
  const inHouses = houses.flatMap(({ cells }) => cells);
  // The other cells of a single only hold the digits that block it.
  const pattern = isSingle(step) ? step.placements : step.cells;
  const outside = pattern.filter((place) => !inHouses.includes(cellAt(place, geometry.size)));
  return {
    cells: [...inHouses, ...outside.map((place) => cellAt(place, geometry.size))],
    names: [...houses.map(({ name }) => name), ...outside.map(nameOfPlace)],
  };
}

/** @param {Step} step */
function isSingle({ technique }) {
  return technique === "hidden-single" || technique === "naked-single";
}

/**
 * @param {Step} step
 * @param {BoardMarks} marks
 * @param {number} size
 */
export function isCarriedOut({ placements, eliminations }, marks, size) {
  const isPlaced = placements.every((each) => marks[cellAt(each, size)].digit === each.digit);
  const isCleared = eliminations.every((each) => {
    const { digit, centre } = marks[cellAt(each, size)];
    return digit ? digit !== each.digit : centre !== 0 && !(centre & bit(each.digit));
  });
  return isPlaced && isCleared;
}

/**
 * Each open cell gets its candidates, less any that the player has taken out.
 *
 * @param {BoardMarks} marks
 * @param {Progress["notes"]} candidates
 */
function withCandidates(marks, candidates) {
  const open = [...marks.keys()].filter((cell) => candidates[cell] && !marks[cell].digit);
  return edit(marks, open, ({ centre }, cell) => ({
    centre: centre & candidates[cell] || candidates[cell],
  }));
}

/**
 * A single is clearer without a board full of candidates that the player never wrote.
 *
 * @param {StepOnBoard} found
 * @param {BoardMarks} marks
 * @param {number} size
 * @returns {BoardMarks}
 */
function marksToShow({ step, notes }, marks, size) {
  const shown = withCandidates(marks, notes).map(({ digit, centre }, cell) => ({
    ...BLANK,
    digit,
    centre: isSingle(step) && !marks[cell].centre ? 0 : centre,
  }));
  for (const placement of step.placements) {
    shown[cellAt(placement, size)].centre |= bit(placement.digit);
  }
  return shown;
}

/**
 * A step that removes candidates writes out all the others, since notes are its only trace.
 *
 * @param {Step} step
 * @param {Progress} end
 * @param {BoardMarks} marks
 * @param {number} size
 */
function applied({ placements, eliminations }, { entries, notes }, marks, size) {
  const placed = placements.map((placement) => cellAt(placement, size));
  const entered = edit(marks, placed, (_, cell) => ({ digit: entries[cell] }));
  const open = [...marks.keys()].filter((cell) => notes[cell]);
  const tidy = keepNotes(entered, open, (cell) => notes[cell]);
  return eliminations.length ? withCandidates(tidy, notes) : tidy;
}
