//! Skyscrapers.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "skyscraper",
    aliases: &[],
    title: "Skyscraper",
    sentence: "Each digit is the height of a building. A number outside the grid says how many \
               can be seen from there, since a building hides the lower ones behind it.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |clue| format!("sees exactly {} of the buildings", clue.value.unwrap_or(0)),
        holds,
        lower,
        draw: |sketch, clue| sketch.outside_number(clue, Frame::Square),
        place: Place::Outside,
        numbers: Numbers::Value,
        noun: "skyscraper clue",
        proposal: Proposal { coverage: Some(300), ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let Some(digits) = board.filled(&clue.cells) else { return true };
    let is_seen = |&place: &usize| digits[..place].iter().all(|&nearer| nearer < digits[place]);
    clue.value == Some((0..digits.len()).filter(is_seen).count() as u32)
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let (wanted, top) = (clue.value.unwrap_or(0), lowering.top());
    let read = |(tallest, seen): (u32, u32), height: u32| {
        let (next, seen) = if height > tallest { (height, seen + 1) } else { (tallest, seen) };
        // Enough taller buildings must be left, and the tallest of all is always seen.
        let fewest_to_come = u32::from(next < top);
        let can_finish = (seen + fewest_to_come..=seen + top - next).contains(&wanted);
        (height != tallest && can_finish).then_some((next, seen))
    };
    let automaton = lowering.automaton((0, 0), read, |(tallest, _)| tallest == top);
    lowering.add(Relation::Sequence(clue.cells.clone(), automaton));
}
