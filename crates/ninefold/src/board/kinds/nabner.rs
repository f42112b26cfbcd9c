//! Nabner lines: renban, backwards.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "nabner",
    aliases: &[],
    title: "Nabner",
    sentence: "No two digits anywhere on a nabner line are equal or consecutive.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "has no equal or consecutive digits".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.line(clue, LineLook::NABNER),
        place: Place::Line,
        noun: "nabner line",
        peers_are: "on one nabner line",
        peer_is: "on the same nabner line as",
        proposal: Proposal {
            lengths: |digits| (digits / 3).clamp(2, 4)..=(digits / 2).min(6),
            ..Proposal::PLAIN
        },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let mut digits = board.known(&without_revisits(&clue.cells));
    digits.sort_unstable();
    digits.is_sorted_by(|lower, higher| higher - lower >= 2)
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let cells = without_revisits(&clue.cells);
    let is_spaced = |&set: &u32| set & set << 1 == 0 && set.count_ones() as usize == cells.len();
    let sets =
        (0..1 << lowering.top()).filter(is_spaced).map(|set| DigitSet::from_bits(set.into()));
    let sets = sets.collect();
    lowering.distinct(&cells);
    lowering.add(Relation::Combinations(cells, sets));
}
