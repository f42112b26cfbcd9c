//! Quadruple circles.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "quadruple",
    aliases: &["quad"],
    title: "Quadruple",
    sentence: "The digits in a circle all appear in the four cells around it.",
    effect: Effect::Constraint(ConstraintRule {
        asks,
        holds,
        lower,
        draw: |sketch, clue| sketch.corner_digits(clue),
        settle,
        place: Place::Corner,
        numbers: Numbers::Digits,
        noun: "quadruple",
        ..ConstraintRule::PLAIN
    }),
};

fn settle(clue: &mut Constraint, _: &Layout) -> Result<(), String> {
    require((1..=4).contains(&clue.digits.len()), "it lists one to four digits")
}

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let mut missing = clue.digits.to_vec();
    let known = board.known(&clue.cells);
    for &digit in &known {
        if let Some(place) = missing.iter().position(|&listed| u32::from(listed) == digit) {
            missing.remove(place);
        }
    }
    missing.len() <= clue.cells.len() - known.len()
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let times = |digit: u32| clue.digits.iter().filter(|&&it| u32::from(it) == digit).count();
    lowering.add(Relation::Includes(clue.cells.clone(), lowering.digits(|it| times(it) > 0)));
    if clue.digits.len() == clue.cells.len() {
        lowering.allow(&clue.cells, |digit| times(digit) > 0);
    }
    for repeated in (1..=lowering.top()).filter(|&digit| times(digit) > 1) {
        // Cells that share an edge share a line, so a repeat lies on one of the two diagonals.
        let only = lowering.digits(|digit| digit == repeated && times(digit) == 2);
        let any = lowering.layout.digits();
        lowering.cases(&clue.cells, [[only, any, any, only], [any, only, only, any]]);
    }
}

fn asks(clue: &Constraint) -> String {
    let digits: Vec<String> = clue.digits.iter().map(u8::to_string).collect();
    format!("has {} around it", digits.join(", "))
}
