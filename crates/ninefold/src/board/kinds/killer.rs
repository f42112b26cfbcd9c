//! Killer cages.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "killer",
    aliases: &["cage", "killercage"],
    title: "Killer",
    sentence: "The digits in a dashed cage add up to the number in its corner, if it has one, and \
               do not repeat.",
    effect: Effect::Constraint(ConstraintRule {
        called: |clue| clue.value.map_or("cage".into(), |total| format!("{total} cage")),
        asks: |clue| clue.value.map_or("repeats no digit".into(), |it| format!("adds up to {it}")),
        holds,
        lower,
        draw: |sketch, clue| sketch.dashed_cage(clue),
        place: Place::Group,
        numbers: Numbers::OptionalValue,
        noun: "cage",
        peers_are: "in one cage",
        peer_is: "in the same cage as",
        is_arithmetic: true,
        proposal: Proposal {
            spread: Spread::Tiling { lone_cells: 0, adds_up: true },
            lengths: |digits| 2..=digits.min(6) - 1,
            fill_in: |cage, grid, _| cage.value = Some(grid.known(&cage.cells).iter().sum()),
            ..Proposal::PLAIN
        },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let digits = board.known(&clue.cells);
    let blanks = clue.cells.len() - digits.len();
    let unused: Vec<u32> = (1..=board.top()).filter(|digit| !digits.contains(digit)).collect();
    if !all_differ(&digits) || blanks > unused.len() {
        return false;
    }
    let least: u32 = digits.iter().chain(&unused[..blanks]).sum();
    let most: u32 = digits.iter().chain(&unused[unused.len() - blanks..]).sum();
    clue.value.is_none_or(|total| (least..=most).contains(&total))
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    lowering.distinct(&clue.cells);
    if let Some(total) = clue.value {
        lowering.add(Relation::total(&clue.cells, total));
    }
}
