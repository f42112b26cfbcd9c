//! Renban lines.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "renban",
    aliases: &[],
    title: "Renban",
    sentence: "A renban line holds a run of consecutive digits, in any order and with no repeat.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "holds a run of consecutive digits".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.line(clue, LineLook::RENBAN),
        place: Place::Line,
        noun: "renban line",
        peers_are: "on one renban line",
        peer_is: "on the same renban line as",
        proposal: Proposal { lengths: |digits| 3..=(digits / 2 + 1).min(7), ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let cells = without_revisits(&clue.cells);
    let digits = board.known(&cells);
    let spread = digits.iter().max().unwrap_or(&0) - digits.iter().min().unwrap_or(&0);
    all_differ(&digits) && (spread as usize) < cells.len() && cells.len() as u32 <= board.top()
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let cells = without_revisits(&clue.cells);
    let length = cells.len() as u32;
    let run = |last: u32| lowering.digits(|digit| digit <= last && last - digit < length);
    let runs = (length..=lowering.top()).map(run).collect();
    lowering.distinct(&cells);
    lowering.add(Relation::Combinations(cells, runs));
}
