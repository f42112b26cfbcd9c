//! Candidates that are part of the puzzle, unlike a player's notes.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "pencilmark",
    aliases: &["givenpencilmarks"],
    title: "Pencilmark",
    sentence: "A cell with small printed digits holds one of them.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |_| "gives all that the cell may hold".into(),
        holds,
        lower,
        draw: |sketch, clue| sketch.allowed_digits(clue),
        settle,
        place: Place::Cell,
        numbers: Numbers::Digits,
        noun: "list of digits",
        proposal: Proposal { fill_in, ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

fn settle(clue: &mut Constraint, _: &Layout) -> Result<(), String> {
    clue.digits.sort_unstable();
    clue.digits.dedup();
    require(!clue.digits.is_empty(), "it lists no digit")
}

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    board.digit(clue.cells[0]).is_none_or(|digit| clue.digits.contains(&(digit as u8)))
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let digits = clue.digits.iter().copied().filter_map(Digit::new).collect();
    lowering.add(Relation::allowed(&clue.cells, digits));
}

/// Lists the cell's digit, and one to three others.
fn fill_in(clue: &mut Constraint, grid: &Puzzle, random: &mut Random) {
    let own = grid.given(clue.cells[0]);
    let mut others: Vec<Digit> =
        grid.layout().digits().iter().filter(|&it| Some(it) != own).collect();
    random.shuffle(&mut others);
    others.truncate(1 + random.below((others.len() / 2).min(3)));
    clue.digits = others.into_iter().chain(own).map(Digit::get).collect();
}
