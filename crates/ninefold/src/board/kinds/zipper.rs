//! Zipper lines.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "zipper",
    aliases: &["zipperline"],
    title: "Zipper",
    sentence: "Digits that are equally far from the middle of a zipper line all have the same \
               sum. If a cell is in the middle, it holds that sum.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "has one sum at each distance from its middle".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.line(clue, LineLook::ZIPPER),
        place: Place::Line,
        noun: "zipper",
        is_arithmetic: true,
        // With the usual number of lines, a grid that keeps them all can take seconds to find.
        proposal: Proposal { grows_from_middle: true, coverage: Some(40), ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let last = clue.cells.len() - 1;
    let sum_at = |place: usize| {
        let digit = board.digit(clue.cells[place])?;
        Some(if 2 * place == last {
            digit
        } else {
            digit + board.digit(clue.cells[last - place])?
        })
    };
    let sums: Vec<u32> = (0..=last).filter_map(sum_at).collect();
    sums.iter().all(|&sum| sum == sums[0])
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let pairs: Vec<[Cell; 2]> = mirrored_pairs(&clue.cells).collect();
    for (number, pair) in pairs.iter().enumerate() {
        if clue.cells.len() % 2 == 1 {
            lowering.add(Relation::equal_sums(pair, &[clue.cells[pairs.len()]]));
        } else {
            for earlier in &pairs[..number] {
                lowering.add(Relation::equal_sums(pair, earlier));
            }
        }
    }
}
